package rho;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rho.spi.Detector;
import rho.spi.Puzzle;

class ArchitectureTest {
    private static final JavaClasses RHO = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("test-classes"))
            .withImportOption(location -> !location.contains("rho/internal/asm/"))
            .importPackages("rho");

    @ParameterizedTest
    @CsvSource({
        "rho.internal.., rho.grid rho.spi javax.tools org.objectweb.asm..",
        "rho.internal.detect, rho.grid rho.spi rho.internal.numbers",
        "rho.machine, rho.grid rho.spi",
        "rho.engine, rho.grid rho.spi rho.internal..",
        "rho.slide, rho.grid rho.spi",
        "rho.tetris, rho.grid rho.spi",
        "rho.robots, rho.grid rho.spi",
        "rho.life, rho.grid rho.spi",
        "rho.viewer.image, rho.grid rho.spi rho.engine rho.viewer.watchdog java.awt.. javax.imageio.. javax.xml.stream org.w3c.dom",
        "rho.viewer.watchdog, rho.spi",
        "rho.viewer.json, com.fasterxml..",
        "rho.cli.terminal, rho.spi rho.viewer.watchdog picocli com.google.inject",
        "rho.cli.report, rho.grid rho.spi rho.engine rho.cli.terminal rho.viewer.json com.fasterxml..",
        "rho.cli.command, rho.grid rho.spi rho.engine rho.cli.* rho.viewer.* com.google.inject..",
        "rho.viewer.player, rho.grid rho.spi rho.engine rho.viewer.image rho.viewer.json rho.viewer.watchdog com.sun.net.httpserver",
        "rho.cli, rho.grid rho.spi rho.engine rho.cli.. rho.viewer.. com.google.inject.. javax.tools com.sun.source.util"
    })
    void aPackageUsesOnlyWhatItMay(String own, String others) {
        String basics =
                " java.lang.. java.util.. java.io java.nio.. java.math java.time java.net java.security org.jspecify..";
        String[] allowed = (own + " " + others + basics).split(" ", -1);
        classes()
                .that()
                .resideInAPackage(own)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(RHO);
    }

    /** The packages of core, from the bottom up. */
    private static final List<String> LAYERS = List.of(
            "rho.internal.numbers",
            "rho.internal.cells",
            "rho.grid",
            "rho.spi",
            "rho.machine",
            "rho.internal.detect",
            "rho.internal.input",
            "rho.internal.load",
            "rho.internal.purity",
            "rho.internal.cycle",
            "rho.internal.model",
            "rho.internal.guess",
            "rho.internal.question",
            "rho.internal.picture",
            "rho.internal.check",
            "rho.engine");

    private static int layerOf(JavaClass type) {
        return IntStream.range(0, LAYERS.size())
                .filter(layer -> type.getName().startsWith(LAYERS.get(layer) + "."))
                .findFirst()
                .orElse(-1);
    }

    @Test
    void aLayerOfCoreUsesOnlyThoseBelowItButForTheFactoriesOfModels() {
        Set<String> upward = new TreeSet<>();
        for (JavaClass type : RHO) {
            assertThat(layerOf(type) >= 0 || !type.getName().startsWith("rho.internal."))
                    .as("%s has a layer", type)
                    .isTrue();
            for (Dependency use : type.getDirectDependenciesFromSelf()) {
                JavaClass used = use.getTargetClass().getBaseComponentType();
                if (layerOf(type) >= 0 && layerOf(used) > layerOf(type)) {
                    upward.add(type.getPackageName() + " -> " + LAYERS.get(layerOf(used)));
                }
            }
        }
        assertThat(upward).containsExactly("rho.spi -> rho.internal.model");
    }

    /** ASM has its second name once core's jar is made. */
    @Test
    void onlyLoadingUsesAsm() {
        noClasses()
                .that()
                .resideOutsideOfPackage("rho.internal.load")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.objectweb.asm..", "rho.internal.asm..")
                .check(RHO);
    }

    @Test
    void thePackagesOfTheCommandLineFormNoLoop() {
        slices().matching("rho.cli.(**)").should().beFreeOfCycles().check(RHO);
    }

    @Test
    void theViewersJavaNamesNoOption() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../viewer/src/main/java"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file ->
                            assertThat(file).content(StandardCharsets.UTF_8).doesNotContainPattern("[ \"]--[a-z]"));
        }
    }

    /** Each listed detector that some source file names, by its class or by the name that users type. */
    private static List<String> namedIn(Path folder) throws IOException {
        List<String> named = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".java")
                            && !path.getParent().endsWith("detect"))
                    .toList()) {
                String code = Files.readString(file).replaceAll("(?s)/\\*.*?\\*/", "");
                ServiceLoader.load(Detector.class).stream()
                        .filter(detector -> code.contains(detector.type().getName())
                                || code.contains('"' + detector.get().name() + '"'))
                        .forEach(detector -> named.add(detector.get().name()));
            }
        }
        return named;
    }

    @Test
    void theEngineNamesNoBuiltInDetector() throws IOException {
        assertThat(namedIn(Path.of("../core/src/main"))).isEmpty();
        assertThat(namedIn(Path.of("../puzzles-robots/src/main")))
                .as("a puzzle that does name one")
                .contains("cluster");
    }

    @Test
    void aPuzzleModuleShowsOnlyItsPuzzles() {
        classes()
                .that()
                .resideInAnyPackage("rho.slide", "rho.tetris", "rho.robots", "rho.life")
                .and()
                .arePublic()
                .should()
                .beAssignableTo(Puzzle.class)
                .check(RHO);
    }
}

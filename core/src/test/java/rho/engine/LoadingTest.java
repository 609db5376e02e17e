package rho.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.spi.InputException;
import rho.spi.PluginException;
import rho.spi.Puzzle;

class LoadingTest {
    private static final String SERVICES = "META-INF/services/rho.spi.Puzzle";

    @TempDir
    Path folder;

    @TempDir
    Path scratch;

    private static String puzzle(String head, String more) {
        return "import rho.spi.*;\n" + head + " implements Puzzle<Integer> {\n"
                + "public Integer parse(Input input) { return 0; }\n"
                + "public Integer step(Integer n) { return (n + 1) % 7; }\n" + more + "\n}";
    }

    private byte[] compiled(String name, String source) throws IOException {
        Path file = Files.writeString(scratch.resolve(name + ".java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", "-nowarn", file.toString()))
                .isZero();
        return Files.readAllBytes(scratch.resolve(name + ".class"));
    }

    private void jar(String name, String services, Map<String, byte[]> classes) throws IOException {
        Map<String, byte[]> entries = new HashMap<>(classes);
        entries.put(SERVICES, services.getBytes(UTF_8));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
    }

    private void library(int size) throws IOException {
        Files.createDirectories(folder.resolve("lib"));
        String source = "public class Ring { public static final int SIZE = " + size
                + "; public static int size() { return SIZE; } }";
        jar(
                "lib/ring.jar",
                "Listed",
                Map.of(
                        "Ring.class",
                        compiled("Ring", source),
                        "Listed.class",
                        compiled("Listed", puzzle("public class Listed", ""))));
    }

    @Test
    void aLibraryIsSeenByItsFoldersPluginsAndByAFileThatIsGivenByItsPath(@TempDir Path elsewhere) throws IOException {
        library(5);
        String usesIt = "public Object value(Integer n) { return Ring.SIZE + \" \" + Ring.size(); }";
        Files.writeString(folder.resolve("Source.java"), puzzle("public class Source", usesIt));
        Path apart = Files.writeString(elsewhere.resolve("Apart.java"), puzzle("public class Apart", usesIt));
        String twin = " class Ring { static int size() { return 0; } }";
        jar(
                "packed.jar",
                "Packed",
                Map.of(
                        "Packed.class",
                        compiled(
                                "Packed",
                                puzzle(
                                                "public class Packed",
                                                "public Object value(Integer n) { return \"5 \" + Ring.size(); }")
                                        + twin.replace("static", "public static"))));
        Rho rho = Rho.load(folder);
        assertThat(rho.failures()).isEmpty();
        assertThat(rho.puzzles()).containsOnlyKeys("source", "packed");
        Path packed = folder.resolve("packed.jar");
        assertThat(List.of(
                        rho.puzzle("source"),
                        rho.puzzle("packed"),
                        rho.puzzle(apart.toString()),
                        Rho.load().puzzle(folder.resolve("Source.java").toString()),
                        Rho.load().puzzle(packed.toString()),
                        Rho.load(packed).puzzle("packed")))
                .map(setup -> setup.start().value(0).text())
                .containsOnly("5 5");
        // The constant is compiled into the plugin, so a stale cache would show the old one.
        library(6);
        assertThat(Rho.load(folder).puzzle("source").start().value(0).text()).isEqualTo("6 6");
        Files.writeString(folder.resolve("lib/cut.jar"), "PK");
        assertThatThrownBy(() -> Rho.load(folder).puzzle("source"))
                .hasMessageContaining("cut.jar is not a readable jar");
    }

    @Test
    void noFailureStopsAnotherPluginAndEachHasItsSourceAndReason() throws IOException {
        byte[] newer = compiled("Newer", puzzle("public class Newer", ""));
        newer[7] = 127;
        jar(
                "a.jar",
                "Gone\nNewer\nOrphan\nAngry\nHidden\nGood",
                Map.of(
                        "Newer.class", newer,
                        "Orphan.class",
                                compiled("Orphan", puzzle("class Base {} public class Orphan extends Base", "")),
                        "Angry.class",
                                compiled(
                                        "Angry",
                                        puzzle("public class Angry", "public Angry() { throw new Error(\"no\"); }")),
                        "Hidden.class", compiled("Hidden", puzzle("class Hidden", "")),
                        "Good.class", compiled("Good", puzzle("public class Good", ""))));
        jar("b.jar", "not a name", Map.of());
        jar("c.jar", "", Map.of());
        Files.writeString(folder.resolve("d.jar"), "corrupt");
        Files.writeString(folder.resolve("e.java"), puzzle("class Good", ""));
        Files.writeString(folder.resolve("f.java"), puzzle("class Typo", "int x = y;"));
        Files.writeString(folder.resolve("g.java"), puzzle("class Late", ""));

        Rho rho = Rho.load(folder, folder);

        assertThat(ownPuzzles(rho)).containsExactlyInAnyOrder("good", "late");
        assertThat(rho.puzzle("good").start().value(1000).value()).isEqualTo(6);
        List<String> expected = List.of(
                "a.jar: .*Gone not found",
                "a.jar: .*UnsupportedClassVersionError",
                "a.jar: .*NoClassDefFoundError: Base",
                "a.jar: .*Hidden.*constructor",
                "a.jar: Angry.java:5: java.lang.Error: no",
                "b.jar: .*Illegal configuration-file syntax",
                "c.jar: no plugin is listed",
                "d.jar: not a readable jar",
                "f.java:5: error: cannot find symbol\\Rint x = y;\\R +\\^",
                "e.java: duplicate name 'good'.*a.jar.*e.java");
        assertThat(rho.failures())
                .zipSatisfy(
                        expected,
                        (failure, pattern) -> assertThat(failure.toString()).containsPattern(pattern));
    }

    @Test
    void aJarMayBundleTheSpiAndFindsItsOwnResourcesByTheContextLoader() throws IOException {
        String value =
                "public Object value(Integer n) { return java.util.ServiceLoader.load(Puzzle.class).findFirst().get().name(); }";
        jar(
                "fat.jar",
                "Fat",
                Map.of(
                        "Fat.class", compiled("Fat", puzzle("public class Fat", value)),
                        "rho/spi/Puzzle.class",
                                Puzzle.class.getResourceAsStream("Puzzle.class").readAllBytes()));
        Rho rho = Rho.load(folder);
        assertThat(rho.failures()).isEmpty();
        assertThat(rho.puzzle("fat").start().value(0).text()).isEqualTo("fat");
    }

    @Test
    void aFailureWhileRunningNamesThePluginsOwnLine() throws IOException {
        Path file = Files.writeString(
                folder.resolve("Bad.java"),
                puzzle("class Bad", "public Object value(Integer n) { return Math.floorMod(1, n); }"));
        assertThatThrownBy(() -> Toys.RHO.puzzle(file.toString()).start().value(7))
                .isInstanceOfSatisfying(
                        PluginException.class, e -> assertThat(e.place()).contains("Bad.java:5"))
                .hasMessageStartingWith("Bad.java:5: java.lang.ArithmeticException");
    }

    @Test
    void theCacheGoesByContentAndSurvivesDamage() throws IOException {
        Path file = folder.resolve("Seven.java");
        for (int period : new int[] {7, 8, 7}) {
            Files.writeString(file, puzzle("class Seven", "").replace("% 7", "% " + period));
            assertThat(Toys.RHO.puzzle(file.toString()).start().cycle().period())
                    .isEqualTo(period);
        }
        try (Stream<Path> entries = Files.list(Path.of(System.getenv("XDG_CACHE_HOME"), "rho"))) {
            List<Path> cached = entries.toList();
            assertThat(cached).isNotEmpty();
            for (Path entry : cached) {
                byte[] bytes = Files.readAllBytes(entry);
                bytes[bytes.length - 40] ^= 1;
                Files.write(entry, bytes);
            }
        }
        assertThat(Toys.RHO.puzzle(file.toString()).start().cycle().period()).isEqualTo(7);
    }

    private static List<String> ownPuzzles(Rho rho) {
        return rho.puzzles().keySet().stream()
                .filter(name -> !Rho.load().puzzles().containsKey(name))
                .toList();
    }

    private Path source(String file, String head, String more) throws IOException {
        return Files.writeString(folder.resolve(file), puzzle(head, more));
    }

    private static String named(String expression) {
        return "public String name() { return " + expression + "; }";
    }

    @ParameterizedTest
    @CsvSource({
        "day.java, class Draft, public class Wanted",
        "Wanted.java, class Draft, class Wanted",
        "day.java, class Zebra, public class Wanted"
    })
    void ofTwoPuzzlesInAFileThePublicOrLikeNamedOneRuns(String file, String other, String wanted) throws IOException {
        String second = puzzle(wanted, "").replace("import rho.spi.*;", "");
        Path path = Files.writeString(
                folder.resolve(file), puzzle(other, "static { if (true) throw new Error(); }") + second);
        assertThat(Rho.load().puzzle(path.toString()).start().name()).isEqualTo("wanted");
    }

    @Test
    void twoPuzzlesOfEqualStandingAreRefusedByName() throws IOException {
        String second = puzzle("class Wanted", "").replace("import rho.spi.*;", "");
        Path path = Files.writeString(folder.resolve("day.java"), puzzle("class Draft", "") + second);
        assertThatThrownBy(() -> Rho.load().puzzle(path.toString()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Draft and Wanted");
    }

    @Test
    void askingForAPluginInAFileOfItsNameRunsNoOther() throws IOException {
        Path mark = scratch.resolve("mark");
        String marking = "static { new java.io.File(\"" + mark.toString().replace("\\", "/") + "\").mkdir(); }";
        source("A.java", "class A", marking + " // A sound puzzle.");
        source("B.java", "class B", marking + named("\"other\""));
        jar("c.jar", "C", Map.of("C.class", compiled("C", puzzle("public class C", marking))));
        source("Sound.java", "class Sound", "");
        source("Z.java", "class Z", marking + named("\"z\".repeat(2)"));
        Rho rho = Rho.load(folder);
        assertThat(rho.puzzle("sound").start().name()).isEqualTo("sound");
        assertThat(rho.duplicates("sound")).isEmpty();
        assertThat(rho.detectors()).containsKey("brent");
        assertThat(mark).doesNotExist();
        assertThat(ownPuzzles(rho)).containsExactlyInAnyOrder("a", "other", "c", "sound", "zz");
        assertThat(mark).exists();
    }

    @Test
    void withinAFolderTheFileOfThatNameCounts() throws IOException {
        Path other = source("A.java", "class A", named("\"sound\""));
        Path namesake = source("Sound.java", "class Sound", "");
        Rho rho = Rho.load(folder);
        assertThat(rho.plugin("sound").source()).isEqualTo(namesake.toString());
        assertThat(rho.puzzles().get("sound")).isSameAs(rho.plugin("sound"));
        assertThat(rho.failures()).extracting(LoadFailure::source).containsExactly(other.toString());
    }

    @Test
    void anEarlierFolderCountsEvenIfALaterOneHasAFileOfThatName(@TempDir Path later) throws IOException {
        Path first = source("A.java", "class A", named("\"so\".concat(\"und\")"));
        Path second = Files.writeString(later.resolve("Sound.java"), puzzle("class Sound", ""));
        Rho rho = Rho.load(folder, later);
        assertThat(rho.plugin("sound").source()).isEqualTo(first.toString());
        assertThat(rho.puzzles().get("sound")).isSameAs(rho.plugin("sound"));
        assertThat(rho.duplicates("sound"))
                .isEqualTo(rho.failures())
                .extracting(LoadFailure::source)
                .containsExactly(second.toString());
    }

    @Test
    void aPluginWhoseNameComesFromALibraryIsFoundByIt() throws IOException {
        Files.createDirectories(folder.resolve("lib"));
        String base = puzzle("public abstract class Day", named("\"day\" + 7"));
        jar("lib/days.jar", "", Map.of("Day.class", compiled("Day", base)));
        Files.writeString(folder.resolve("Mine.java"), "public class Mine extends Day {}");
        assertThat(Rho.load(folder).puzzle("day7").start().value(8).text()).isEqualTo("1");
    }

    @Test
    void aPluginThatHangsIsListedAsFailedWithItsLine() throws IOException {
        source("Hangs.java", "class Hangs", "Hangs() { while (true) java.util.concurrent.locks.LockSupport.park(); }");
        source("Sound.java", "class Sound", "");
        Rho rho = Rho.load(folder);
        assertThat(ownPuzzles(rho)).containsExactlyInAnyOrder("sound");
        assertThat(rho.failures()).singleElement().asString().contains("Hangs.java:5: still loading");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "System.exit(4);",
                "try { Runtime.getRuntime().exit(4); } catch (Exception e) {}",
                "java.util.stream.IntStream.of(4).forEach(Runtime.getRuntime()::halt);",
                "long big = 1L << 40; int k = (int) (big / 3.5); k -= 1000; switch (k) { case 1, 2, 3: k++; }"
                        + " switch (k) { case 1, 1000: k++; } Object o = new int[2][3]; Runtime.getRuntime().halt(4);"
            })
    void anExitFailsThePluginAndNothingElse(String exit) throws IOException {
        jar(
                "a.jar",
                "Jarred",
                Map.of("Jarred.class", compiled("Jarred", puzzle("public class Jarred", "static { " + exit + " }"))));
        source("Later.java", "class Later", "public Object value(Integer n) { " + exit + " return n; }");
        Rho rho = Rho.load(folder);
        assertThat(rho.failures()).singleElement().asString().contains("Jarred.java:5", "with status 4");
        assertThatThrownBy(() -> rho.puzzle("jarred")).isInstanceOf(PluginException.class);
        assertThatThrownBy(() -> rho.puzzle("later").start().value(0))
                .isInstanceOfSatisfying(
                        PluginException.class, e -> assertThat(e.place()).contains("Later.java:5"));
    }

    @Test
    void aPluginFindsTheServicesOfTheJdkAndNoLibraryOfTheHost() throws IOException {
        source("Dice.java", "class Dice", """
                public Object value(Integer n) {
                    var loader = Thread.currentThread().getContextClassLoader();
                    return java.util.ServiceLoader.load(java.util.random.RandomGenerator.class).stream().count() > 3
                            || Runtime.version().feature() > 22
                        ? "" + loader.getResource("org/junit/jupiter/api/Test.class") : "no generators";
                }""");
        assertThat(Rho.load(folder).puzzle("dice").start().value(0).text()).isEqualTo("null");
    }

    @Test
    void aJarMayBundleTheBuiltInDetectors() throws IOException {
        String detectors = "META-INF/services/rho.spi.Detector";
        try (InputStream builtIn = Rho.class.getResourceAsStream("/" + detectors)) {
            byte[] fat = compiled("Fat", puzzle("public class Fat", ""));
            jar("fat.jar", "Fat\r\n", Map.of("Fat.class", fat, detectors, builtIn.readAllBytes()));
        }
        Rho rho = Rho.load(folder);
        assertThat(rho.failures()).isEmpty();
        assertThat(ownPuzzles(rho)).containsExactlyInAnyOrder("fat");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFFFat\r\n", "\uFEFF# A comment\nFat"})
    void aByteOrderMarkInAServicesFileIsNamed(String services) throws IOException {
        jar("marked.jar", services, Map.of());
        assertThat(Rho.load(folder).failures()).singleElement().asString().contains("without a byte-order mark");
    }
}

package rho.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import rho.spi.Puzzle;

/** A program written against the last release must still compile and run. {@code released.txt} is that release's API. */
class CompatibilityTest {
    /** Plugins import these with a star, so a name that stands in two of them no longer compiles. */
    private static final List<String> IMPORTED_TOGETHER = List.of(
            "java.awt",
            "java.io",
            "java.lang",
            "java.math",
            "java.nio.file",
            "java.util",
            "java.util.function",
            "java.util.regex",
            "java.util.stream",
            "rho.engine",
            "rho.grid",
            "rho.machine",
            "rho.spi");

    private static List<String> released;
    private static List<Class<?>> types;

    @BeforeAll
    static void read() throws IOException {
        released = Resources.readLines(Resources.getResource(CompatibilityTest.class, "released.txt"), UTF_8);
        types = PublicApi.types();
    }

    @Test
    void everyReleasedSignatureRemains() {
        assertThat(missing(released)).as("released, but gone or changed").isEmpty();
    }

    @Test
    void anInterfaceThatPluginsImplementGainsNoMethod() {
        assertThat(addedForPlugins(released))
                .as("a new method, even a default one, can clash with a plugin's own")
                .isEmpty();
    }

    @Test
    void aNewTypeTakesNoNameThatPluginsImport() {
        assertThat(types.stream()
                        .filter(type -> !type.isMemberClass() && !isListed(type, released))
                        .flatMap(CompatibilityTest::namesakes))
                .as("a new type has the same simple name as these")
                .isEmpty();
    }

    @Test
    void eachKindOfBreakIsNoticed() {
        String gone = "rho.spi.Puzzle: S undo(S)";
        String added = "rho.spi.Puzzle: default String name()";
        List<String> otherRelease = new ArrayList<>(released);
        otherRelease.add(gone);
        otherRelease.remove(added);

        assertThat(missing(otherRelease)).contains(gone);
        assertThat(addedForPlugins(otherRelease)).contains(added, "rho.spi.Drift: default String name()");
        assertThat(namesakes(List.class)).containsExactly("java.awt.List");
        assertThat(namesakes(Puzzle.class)).isEmpty();
    }

    private static List<String> missing(List<String> promised) {
        Set<String> offered = types.stream().flatMap(PublicApi::offers).collect(toSet());
        return promised.stream().filter(line -> !offered.contains(line)).toList();
    }

    private static List<String> addedForPlugins(List<String> promised) {
        List<String> added = new ArrayList<>();
        for (Class<?> type : types) {
            if (PublicApi.isForPlugins(type) && isListed(type, promised)) {
                for (Method method : type.getMethods()) {
                    String signature = PublicApi.signature(method);
                    boolean known = PublicApi.lineage(type)
                            .anyMatch(owner -> promised.contains(PublicApi.line(owner, signature)));
                    if (!known && !method.isSynthetic() && !Modifier.isStatic(method.getModifiers())) {
                        added.add(PublicApi.line(type, signature));
                    }
                }
            }
        }
        return added;
    }

    private static boolean isListed(Class<?> type, List<String> promised) {
        return promised.stream().anyMatch(line -> line.startsWith(type.getName() + ": "));
    }

    private static Stream<String> namesakes(Class<?> type) {
        return IMPORTED_TOGETHER.stream()
                .map(other -> other + "." + type.getSimpleName())
                .filter(name -> !name.equals(type.getName()) && isPublicType(name));
    }

    private static boolean isPublicType(String name) {
        try {
            return Modifier.isPublic(Class.forName(name, false, ClassLoader.getSystemClassLoader())
                    .getModifiers());
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}

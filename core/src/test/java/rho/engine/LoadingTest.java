package rho.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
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

        assertThat(rho.puzzles()).containsOnlyKeys("good", "late");
        assertThat(rho.puzzle("good").start().value(1000).value()).isEqualTo(6);
        List<String> expected = List.of(
                "a.jar: .*Gone not found",
                "a.jar: .*UnsupportedClassVersionError",
                "a.jar: .*NoClassDefFoundError: Base",
                "a.jar: Angry.java:5: java.lang.Error: no",
                "a.jar: .*Hidden.*constructor",
                "b.jar: .*Illegal configuration-file syntax",
                "c.jar: no plugin is listed",
                "d.jar: not a readable jar",
                "e.java: duplicate name 'good'.*a.jar.*e.java",
                "f.java:5: error: cannot find symbol\\Rint x = y;\\R +\\^");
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
                .isInstanceOf(PluginException.class)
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
}

package rho.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rho.spi.PluginException;

/** Which classes of a jar are a puzzle's own. */
class JarOverflowTest {
    private static final String MORE = "public static int more(int n) { return Integer.MAX_VALUE + n; }";

    @TempDir
    Path folder;

    private final List<String> sources = new ArrayList<>();

    private static void tool(String name, String... args) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args))
                .isZero();
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private void source(String jar, String type, String declaration) throws IOException {
        int dot = type.lastIndexOf('.');
        String head = dot < 0 ? "" : "package " + type.substring(0, dot) + "; ";
        String text = head + "import rho.spi.*; " + declaration.formatted(type.substring(dot + 1));
        sources.add(write(jar + "/" + type.replace('.', '/') + ".java", text).toString());
    }

    /** Packs the folder own as the plugin, and the folder lib as its library. The path to them is an awkward one. */
    private Simulation start(String puzzle, String value) throws IOException {
        source("own", puzzle, """
                public class %%s implements Puzzle<Integer> {
                    public Integer parse(Input input) { return 0; }
                    public Integer step(Integer n) { return 1; }
                    public Object value(Integer n) { return %s; }
                }""".formatted(value));
        write("own/META-INF/services/rho.spi.Puzzle", "# See a.b\r\n\r\n " + puzzle + " # and c.d\r\n");
        write("lib/empty", "");
        List<String> args = new ArrayList<>(List.of("-proc:none", "-cp", System.getProperty("java.class.path")));
        args.addAll(sources);
        tool("javac", args.toArray(String[]::new));
        giveKotlinsNames();
        Path lib = Files.createDirectories(folder.resolve("my plugins/lib"));
        Path jar = lib.resolve("../own.jar");
        tool("jar", "cf", jar.toString(), "-C", folder.resolve("own").toString(), ".");
        tool("jar", "cf", lib + "/lib.jar", "-C", folder.resolve("lib").toString(), ".");
        return Rho.load().puzzle(jar.toString()).start();
    }

    /** They hold a hyphen, which Java cannot write. */
    private void giveKotlinsNames() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                Files.writeString(file, Files.readString(file, ISO_8859_1).replace("_impl", "-impl"), ISO_8859_1);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"Day, Sums", "game.Day, game.Sums", "game.Day, game.parts.Sums"})
    void thePuzzlesPackageIsExact(String puzzle, String helper) throws IOException {
        source("own", helper, "public class %s { " + MORE + " }");
        Simulation run = start(puzzle, helper + ".more(n)");
        assertThat(run.value(0).value()).isEqualTo(Integer.MAX_VALUE);
        assertThatThrownBy(() -> run.value(1))
                .isInstanceOf(PluginException.class)
                .hasMessageStartingWith("Sums.java:1: int overflow");
    }

    @ParameterizedTest
    @CsvSource({
        "Day, own, tools.Sums",
        "game.Day, own, tools.Sums",
        "game.Day, own, games.Sums",
        "game.Day, lib, game.Sums",
        "Day, lib, Sums"
    })
    void aLibraryIsLeftAlone(String puzzle, String jar, String helper) throws IOException {
        source(jar, helper, "public class %s { " + MORE + " }");
        assertThat(start(puzzle, helper + ".more(n)").value(1).value()).isEqualTo(Integer.MIN_VALUE);
    }

    @Test
    void aMarkedClassCoversItsNestedOnes() throws IOException {
        source("own", "game.Sums", "@Wrapping class %s { static class Inner { " + MORE + " } }");
        assertThat(start("game.Day", "Sums.Inner.more(n)").value(1).value()).isEqualTo(Integer.MIN_VALUE);
    }

    @Test
    void aLibraryStillCannotEndTheProgram() throws IOException {
        source("lib", "tools.Quits", "public class %s { public static int now() { System.exit(4); return 0; } }");
        Simulation run = start("game.Day", "tools.Quits.now()");
        assertThatThrownBy(() -> run.value(0)).hasMessageContainingAll("Quits.java:1", "with status 4");
    }

    /** The class has the calls that Kotlin's compiler makes of a sum of two unsigned numbers, and of a value class. */
    @Test
    void theWrappingThatKotlinGeneratesStays() throws IOException {
        source("lib", "kotlin.UInt", "public class %s { public static int constructor_impl(int n) { return n; } }");
        source("own", "game.Sums", """
                class %s {
                    static int unsigned(int n) { return kotlin.UInt.constructor_impl(Integer.MAX_VALUE + n); }
                    static int hashCode_impl(int n) { return Integer.MAX_VALUE + n; }
                }""");
        assertThat(start("game.Day", "Sums.unsigned(n) + \" \" + Sums.hashCode_impl(n)")
                        .value(1)
                        .text())
                .isEqualTo("-2147483648 -2147483648");
    }
}

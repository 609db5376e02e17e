package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static rho.cli.Shell.rho;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real jars, from the arguments to the answer. */
class JarsTest {
    @TempDir
    Path folder;

    private static void tool(String name, String... args) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args))
                .isZero();
    }

    /** Compiles a source file in the folder build, and packs that folder. */
    private String pack(Path source, Path jar) {
        tool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), source.toString());
        tool("jar", "cf", jar.toString(), "-C", folder.resolve("build").toString(), ".");
        return jar.toString();
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    @Test
    void aJarRunsByItsPathAndByItsPuzzlesName() throws IOException {
        write("build/META-INF/services/rho.spi.Puzzle", "Week\n");
        String jar = pack(write("build/Week.java", Sources.counter("Week", "")), folder.resolve("my.jar"));
        assertThat(rho("run", jar, "--steps", "1e12").out()).isEqualTo("1\n");
        assertThat(rho("run", "week", "--plugins", jar, "--steps", "1e12").out())
                .isEqualTo("1\n");
        assertThat(rho("run", "week", "--steps", "1e12").status()).isEqualTo(2);
    }

    @Test
    void aSourceFileUsesTheJarsInLib() throws IOException {
        String puzzle = Sources.write(folder, "Scaled", Sources.value("return tools.Scale.up(n);"));
        assertThat(rho("run", puzzle, "--steps", "10").status()).isEqualTo(3);
        String library = "package tools; public class Scale { public static int up(int n) { return 100 * n; } }";
        pack(
                write("build/tools/Scale.java", library),
                Files.createDirectory(folder.resolve("lib")).resolve("tools.jar"));
        assertThat(rho("run", puzzle, "--steps", "10").out()).isEqualTo("300\n");
    }
}

package rho.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A watch's first run may come from the cache, and then its first save would wait for the compiler to start. */
final class CompilerWarmUp {
    private static final int ROUNDS = 3;

    private int rounds;

    /** The first few times, has the compiler check one of some files, which writes no class. */
    void on(Set<Path> files) {
        if (rounds < ROUNDS) {
            rounds++;
            files.stream()
                    .filter(file -> file.toString().endsWith(".java"))
                    .findAny()
                    .ifPresent(CompilerWarmUp::analyze);
        }
    }

    private static void analyze(Path source) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            return;
        }
        try (StandardJavaFileManager files = javac.getStandardFileManager(message -> {}, null, UTF_8)) {
            List<String> options = List.of("-proc:none");
            if (javac.getTask(Writer.nullWriter(), files, null, options, null, files.getJavaFileObjects(source))
                    instanceof JavacTask task) {
                task.analyze();
            }
        } catch (IOException | RuntimeException e) {
            // The run after the next save reports whatever is wrong with the file.
        }
    }
}

package rho.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A watch's first run may come from the cache, and then its first save would wait for the compiler to start. */
final class CompilerWarmUp {
    private static final int ROUNDS = 3;

    private int rounds;

    /** The first few times, compiles one of some files and drops the classes and the messages. */
    void on(Set<Path> files) {
        if (rounds < ROUNDS) {
            rounds++;
            files.stream()
                    .filter(file -> file.toString().endsWith(".java"))
                    .findAny()
                    .ifPresent(CompilerWarmUp::compile);
        }
    }

    private static void compile(Path source) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            return;
        }
        try (StandardJavaFileManager files = javac.getStandardFileManager(message -> {}, null, UTF_8)) {
            List<String> options = List.of("-g", "-proc:none", "-implicit:none");
            javac.getTask(Writer.nullWriter(), dropping(files), null, options, null, files.getJavaFileObjects(source))
                    .call();
        } catch (IOException | RuntimeException e) {
            // The run after the next save reports whatever is wrong with the file.
        }
    }

    private static JavaFileManager dropping(JavaFileManager files) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("nowhere:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return OutputStream.nullOutputStream();
                    }
                };
            }
        };
    }
}

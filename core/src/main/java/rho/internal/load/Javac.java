package rho.internal.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import rho.spi.PluginException;

/** Compiles one file in memory, against the JDK, rho's core and the plugin's libraries. */
final class Javac {
    /** Inlined string concatenation is quicker to start. */
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-XDstringConcat=inline");

    private Javac() {}

    static Map<String, byte[]> compile(Path file, String text, List<Path> classPath) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new PluginException("a .java plugin needs a JDK, and this Java has no compiler");
        }
        Map<String, byte[]> classes = new TreeMap<>();
        StringWriter messages = new StringWriter();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            List<JavaFileObject> sources = List.of(new Text(file, text));
            if (!javac.getTask(messages, new Memory(files, classes), null, OPTIONS, null, sources)
                    .call()) {
                throw new PluginException(
                        "it does not compile\n" + messages.toString().stripTrailing());
            }
        } catch (IOException e) {
            throw new PluginException("the compiler cannot read " + classPath + ": " + e.getMessage(), e);
        }
        return classes;
    }

    private static final class Text extends SimpleJavaFileObject {
        private final Path file;
        private final String text;

        Text(Path file, String text) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            this.text = text;
        }

        @Override
        public String getName() {
            return file.toString();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** As with {@code java File.java}, a public class need not be named like its file. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    private static final class Memory extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, byte[]> classes;

        Memory(JavaFileManager files, Map<String, byte[]> classes) {
            super(files);
            this.classes = classes;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}

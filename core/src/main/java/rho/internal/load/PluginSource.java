package rho.internal.load;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rho.internal.input.Source;
import rho.spi.Detector;
import rho.spi.InputException;
import rho.spi.PluginException;
import rho.spi.Puzzle;

/** One {@code .java} file. It is read and compiled when its classes are needed. */
final class PluginSource extends PluginFile {

    PluginSource(Path path, List<Path> otherFolders) {
        super(path, otherFolders);
    }

    @Override
    public String howToChoose() {
        return "make only one of them public, or name the file after it";
    }

    /** The class that is named like the file comes first. */
    @Override
    List<PluginClass> read(Consumer<PluginException> failed) {
        Libraries libraries = Libraries.of(folders);
        Map<String, byte[]> classes = compile(libraries);
        Loader loader = new Loader(classes, libraries);
        List<PluginClass> plugins = new ArrayList<>();
        List<String> inner = new ArrayList<>();
        for (String name : classes.keySet()) {
            Class<?> type = loader.load(name);
            boolean standsAlone = type.getEnclosingClass() == null || Modifier.isStatic(type.getModifiers());
            boolean isPlugin = (Puzzle.class.isAssignableFrom(type) || Detector.class.isAssignableFrom(type))
                    && !Modifier.isAbstract(type.getModifiers());
            if (isPlugin && standsAlone) {
                plugins.add(
                        isNamedLike(type.getSimpleName()) ? 0 : plugins.size(),
                        new PluginClass(path.toString(), type, () -> Provider.construct(type)));
            } else if (isPlugin && type.isMemberClass()) {
                inner.add(type.getSimpleName());
            }
        }
        if (plugins.isEmpty()) {
            throw new PluginException(
                    inner.isEmpty()
                            ? "no class in it implements Puzzle or a kind of Detector"
                            : "declare " + inner.get(0) + " as a static class: it lies inside another class,"
                                    + " as every class of a compact source file does");
        }
        return plugins;
    }

    private Map<String, byte[]> compile(Libraries libraries) {
        String text = text();
        Path core = Locations.of(Puzzle.class)
                .orElseThrow(() -> new PluginException("rho's own jar cannot be found to compile against"));
        ClassCache cache = new ClassCache(Locations.cache(), core, path, libraries.fingerprint() + text);
        Optional<Map<String, byte[]>> cached = cache.read();
        if (cached.isPresent()) {
            return cached.get();
        }
        Map<String, byte[]> classes = rewrite(Javac.compile(path, text, libraries.after(core)), libraries);
        cache.write(classes);
        return classes;
    }

    private String text() {
        try {
            return Source.of(path).text();
        } catch (InputException e) {
            throw new PluginException(String.valueOf(e.getMessage()), e);
        }
    }

    /** All of a file that holds a puzzle is that puzzle's own code. */
    private static Map<String, byte[]> rewrite(Map<String, byte[]> compiled, Libraries libraries) {
        boolean holdsAPuzzle;
        try (Loader loader = new Loader(compiled, libraries)) {
            holdsAPuzzle = compiled.keySet().stream().map(loader::load).anyMatch(Puzzle.class::isAssignableFrom);
        } catch (IOException e) {
            throw new PluginException("a library cannot be closed: " + e.getMessage(), e);
        }
        Map<String, byte[]> classes = new TreeMap<>();
        compiled.forEach((name, code) -> classes.put(
                name, holdsAPuzzle ? Rewriter.exact(name, code, compiled::get) : Rewriter.withoutExits(name, code)));
        return classes;
    }

    private static final class Loader extends JarLoader {
        private final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes, Libraries libraries) {
            super(libraries.jars());
            this.classes = classes;
        }

        Class<?> load(String name) {
            try {
                return loadClass(name);
            } catch (ClassNotFoundException e) {
                throw new PluginException(name + " was compiled, but cannot be loaded", e);
            }
        }

        /** Shows its class files, as a jar does. */
        @Override
        public @Nullable InputStream getResourceAsStream(String name) {
            byte[] compiled = name.endsWith(".class")
                    ? classes.get(name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
                    : null;
            return compiled == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(compiled);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
        }
    }
}

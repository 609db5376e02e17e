package rho.internal.load;

import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rho.internal.input.Source;
import rho.spi.Detector;
import rho.spi.PluginException;
import rho.spi.Puzzle;

/** The classes of one {@code .java} file. */
final class SourcePlugin extends ClassLoader {
    private final Map<String, byte[]> classes;

    private SourcePlugin(Map<String, byte[]> classes) {
        super(CoreOnlyLoader.INSTANCE);
        this.classes = classes;
    }

    /** Returns the file's puzzles and detectors, with the one that is named like the file first. */
    static List<Class<?>> load(Path file) {
        String text = Source.of(file).text();
        String fileName = String.valueOf(file.getFileName());
        Path core = Locations.of(Puzzle.class)
                .orElseThrow(() -> new PluginException("rho's own jar cannot be found to compile against"));
        ClassCache cache = new ClassCache(Locations.cache(), core, fileName, text);
        Optional<Map<String, byte[]>> cached = cache.read();
        Map<String, byte[]> classes = cached.isPresent() ? cached.get() : Javac.compile(file, text, core);
        if (cached.isEmpty()) {
            cache.write(classes);
        }
        List<Class<?>> plugins = new SourcePlugin(classes).plugins(fileName);
        if (plugins.isEmpty()) {
            throw new PluginException("no class in it implements Puzzle, FrameDetector or CycleDetector");
        }
        return plugins;
    }

    private List<Class<?>> plugins(String fileName) {
        List<Class<?>> plugins = new ArrayList<>();
        for (String name : classes.keySet()) {
            Class<?> type;
            try {
                type = loadClass(name);
            } catch (ClassNotFoundException e) {
                throw new PluginException(name + " was compiled, but cannot be loaded", e);
            }
            boolean standsAlone = type.getEnclosingClass() == null || Modifier.isStatic(type.getModifiers());
            if ((Puzzle.class.isAssignableFrom(type) || Detector.class.isAssignableFrom(type))
                    && !Modifier.isAbstract(type.getModifiers())
                    && standsAlone) {
                plugins.add(fileName.equals(type.getSimpleName() + ".java") ? 0 : plugins.size(), type);
            }
        }
        return plugins;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = classes.get(name);
        if (code == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, code, 0, code.length);
    }
}

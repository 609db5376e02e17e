package rho.engine;

import java.io.File;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import rho.spi.InputException;
import rho.spi.PluginException;
import rho.spi.Puzzle;

/**
 * The plugins at hand, and the way to run one. It is immutable, and may be shared between threads.
 *
 * <pre>{@code
 * Simulation tower = Rho.load().puzzle("tetris").file(Path.of("input.txt")).start();
 * Answer height = tower.value(1_000_000_000_000L);
 * }</pre>
 */
public final class Rho {
    private final Map<String, Plugin> puzzles;
    private final Map<String, Plugin> detectors;
    private final List<LoadFailure> failures;

    /** Takes plugins by the names that they are to run under, such as a selection from another instance. */
    public Rho(Map<String, Plugin> puzzles, Map<String, Plugin> detectors, List<LoadFailure> failures) {
        this.puzzles = Collections.unmodifiableMap(new TreeMap<>(puzzles));
        this.detectors = Collections.unmodifiableMap(new TreeMap<>(detectors));
        this.failures = List.copyOf(failures);
    }

    /**
     * Loads the plugins on the class path, then the jars and {@code .java} files in each folder. Of two with one name,
     * the first stays. Plugins run with the rights of this process.
     */
    public static Rho load(Path... pluginFolders) {
        return Catalog.discover(List.of(pluginFolders));
    }

    /** Returns the puzzles, sorted by name. */
    public Map<String, Plugin> puzzles() {
        return puzzles;
    }

    /** Returns the detectors, sorted by name. */
    public Map<String, Plugin> detectors() {
        return detectors;
    }

    /** Returns the plugins that did not load. */
    public List<LoadFailure> failures() {
        return failures;
    }

    /** Prepares a run of the puzzle with a name, or in a {@code .java} file. */
    public Setup puzzle(String nameOrPath) {
        return new Setup(this, resolve(nameOrPath, "puzzle", puzzles));
    }

    /** Prepares a run of a puzzle that is given by its constructor, such as {@code Collatz::new}. */
    public Setup puzzle(Supplier<? extends Puzzle<?>> constructor) {
        return new Setup(this, Plugin.of(constructor));
    }

    /**
     * Prepares a run of a puzzle object. One that has fields serves for one parse only, so for {@link Setup#check} and
     * for questions that set parameters, give its constructor instead.
     */
    public Setup puzzle(Puzzle<?> puzzle) {
        return new Setup(this, Plugin.ofInstance(puzzle));
    }

    /** Returns the puzzle or, failing that, the detector with a name, or in a {@code .java} file. */
    public Plugin plugin(String nameOrPath) {
        Map<String, Plugin> all = new TreeMap<>(detectors);
        all.putAll(puzzles);
        return resolve(nameOrPath, "plugin", all);
    }

    /** Returns the detector with a name, or in a {@code .java} file. */
    public Plugin detector(String nameOrPath) {
        return resolve(nameOrPath, "detector", detectors);
    }

    private Plugin resolve(String name, String kind, Map<String, Plugin> known) {
        if (name.toLowerCase(Locale.ROOT).endsWith(".java")) {
            return Catalog.compile(Path.of(name), kind);
        }
        Plugin plugin = known.get(name);
        if (plugin != null) {
            return plugin;
        }
        for (LoadFailure failure : failures) {
            String file =
                    failure.source().toLowerCase(Locale.ROOT).replace("-", "").replace('\\', '/');
            String stem = "/" + name.replace("-", "");
            if (file.endsWith(stem + ".java") || file.endsWith(stem + ".jar")) {
                throw new PluginException(failure.toString());
            }
        }
        throw new InputException(Names.unknown(kind, name, known.keySet()) + advice(name));
    }

    private String advice(String unknownName) {
        if (unknownName.endsWith(".jar")) {
            return "; a jar loads from a folder given with --plugins DIR";
        }
        if (new File(unknownName + ".java").isFile()) {
            return "; for the file, write " + unknownName + ".java";
        }
        return failures.isEmpty() ? "" : "; 'rho list' shows plugins that failed to load";
    }
}

package rho.engine;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import rho.engine.Catalog.Role;
import rho.internal.load.PluginFile;
import rho.spi.InputException;
import rho.spi.Puzzle;
import rho.spi.Remedy;

/**
 * The plugins at hand, and the way to run one. It is immutable, and may be shared between threads.
 *
 * <pre>{@code
 * Simulation tower = Rho.load().puzzle("tetris").file(Path.of("input.txt")).start();
 * Answer height = tower.value(1_000_000_000_000L);
 * }</pre>
 */
public final class Rho {
    private final Catalog catalog;

    private Rho(Catalog catalog) {
        this.catalog = catalog;
    }

    /**
     * Takes the plugins on the class path, then the jars and {@code .java} files in each folder. Of two with one name,
     * the first stays, and within a folder the one in a file of that name.
     * A plugin in a folder loads when it is asked for or listed, so that a broken one harms no other.
     * A jar may stand in place of a folder. The jars in a folder's {@code lib} are libraries for its plugins.
     * Plugins run with the rights of this process.
     */
    public static Rho load(Path... pluginFolders) {
        return new Rho(Catalog.of(List.of(pluginFolders)));
    }

    /** Returns the puzzles, sorted by name. One that takes more than three seconds to load counts as failed. */
    public Map<String, Plugin> puzzles() {
        return Collections.unmodifiableMap(catalog.list(Role.PUZZLE).puzzles());
    }

    /** Returns the detectors, sorted by name. One that takes more than three seconds to load counts as failed. */
    public Map<String, Plugin> detectors() {
        return Collections.unmodifiableMap(catalog.list(Role.DETECTOR).detectors());
    }

    /** Returns the plugins that did not load. */
    public List<LoadFailure> failures() {
        return List.copyOf(catalog.list(Role.values()).failures());
    }

    /**
     * Returns the plugins in the folders that are not used because an earlier one has the same name. Unlike
     * {@link #failures}, it loads only the files of that name.
     */
    public List<LoadFailure> duplicates(String name) {
        if (PluginFile.isPluginFile(name)) {
            return List.of();
        }
        List<LoadFailure> duplicates = new ArrayList<>();
        for (Role role : Role.values()) {
            duplicates.addAll(catalog.duplicates(role, name));
        }
        return List.copyOf(duplicates);
    }

    /** Prepares a run of the puzzle with a name, or in a {@code .java} file or a jar. */
    public Setup puzzle(String nameOrPath) {
        return new Setup(this, resolve(nameOrPath, "puzzle", Role.PUZZLE));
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
        return resolve(nameOrPath, "plugin", Role.values());
    }

    /** Returns the detector with a name, or in a {@code .java} file. */
    public Plugin detector(String nameOrPath) {
        return resolve(nameOrPath, "detector", Role.DETECTOR);
    }

    private Plugin resolve(String name, String wanted, Role... roles) {
        if (PluginFile.isPluginFile(name)) {
            return SourceChoice.load(
                    catalog.file(Path.of(name)), wanted, type -> List.of(roles).contains(Role.of(type)));
        }
        for (Role role : roles) {
            Optional<Plugin> plugin = catalog.find(role, name);
            if (plugin.isPresent()) {
                return plugin.get();
            }
        }
        catalog.throwFailureOf(name);
        Catalog.Listing all = catalog.list(roles);
        Set<String> names = new TreeSet<>();
        for (Role role : roles) {
            names.addAll(all.of(role).keySet());
        }
        throw unknown(Names.unknown(wanted, name, names), name, all.failures());
    }

    private static InputException unknown(String message, String name, List<LoadFailure> failures) {

        if (new File(name + ".java").isFile()) {
            return new InputException(message + "; for the file, write " + name + ".java");
        }
        return failures.isEmpty() ? new InputException(message) : new InputException(message, Remedy.LIST_PLUGINS);
    }
}

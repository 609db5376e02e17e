package rho.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.internal.load.CoreOnlyLoader;
import rho.internal.load.PluginClass;
import rho.internal.load.PluginFile;
import rho.internal.load.Provider;
import rho.internal.load.Services;
import rho.spi.InputException;
import rho.spi.PluginException;

/**
 * Some plugins that have loaded, followed by files whose plugins load when they are needed. Of two plugins with one
 * name the first counts, whether it is looked up or listed.
 */
final class Catalog {
    private static final List<Plugin> DEFAULTS = new ArrayList<>();
    private static @Nullable Listing classPath;

    private final Listing loaded;
    private final List<PluginFile> files;
    private final List<Path> folders;

    /** So that a plugin is the same object each time. */
    private final Map<Provider, Plugin> plugins = Collections.synchronizedMap(new IdentityHashMap<>());

    /** Plugins under their names, and the failures so far. */
    record Listing(Map<String, Plugin> puzzles, Map<String, Plugin> detectors, List<LoadFailure> failures) {
        Listing copy() {
            return new Listing(new TreeMap<>(puzzles), new TreeMap<>(detectors), new ArrayList<>(failures));
        }

        Map<String, Plugin> of(Role role) {
            return role == Role.PUZZLE ? puzzles : detectors;
        }

        private void add(String source, Supplier<Plugin> loader) {
            try {
                Plugin plugin = loader.get();
                Role role = plugin.kind() == Plugin.Kind.PUZZLE ? Role.PUZZLE : Role.DETECTOR;
                Plugin first = of(role).putIfAbsent(plugin.name(), plugin);
                if (first != null) {
                    failures.add(duplicate(first, plugin));
                }
            } catch (PluginException e) {
                fail(source, e);
            }
        }

        private void fail(String source, PluginException failure) {
            failures.add(new LoadFailure(source, String.valueOf(failure.getMessage())));
        }
    }

    /** Puzzles have their names, and detectors theirs. */
    enum Role {
        PUZZLE,
        DETECTOR;

        static Role of(PluginClass plugin) {
            return plugin.isPuzzle() ? PUZZLE : DETECTOR;
        }
    }

    Catalog(Listing loaded, List<PluginFile> files, List<Path> folders) {
        this.folders = folders;
        this.loaded = loaded.copy();
        this.files = files;
    }

    /** The plugins on the class path, which are part of the program and load once. */
    static synchronized Listing classPath() {
        if (classPath == null) {
            Listing listing = new Listing(new TreeMap<>(), new TreeMap<>(), new ArrayList<>());
            for (PluginClass type : Services.onClassPath(failure -> listing.fail(Services.CLASS_PATH, failure))) {
                listing.add(type.source(), () -> {
                    Plugin plugin = new Plugin(type.load());
                    if (CoreOnlyLoader.isCore(type.type().getName()) && !type.isPuzzle()) {
                        DEFAULTS.add(plugin);
                    }
                    return plugin;
                });
            }
            classPath = listing;
        }
        return classPath;
    }

    /** The detectors of core, in the order of its services file. */
    static synchronized List<Plugin> defaults() {
        classPath();
        return Collections.unmodifiableList(DEFAULTS);
    }

    /** Takes folders of plugins, or single jars. */
    static Catalog of(List<Path> places) {
        Listing listing = classPath().copy();
        List<PluginFile> files = new ArrayList<>();
        List<Path> folders = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path place : places) {
            boolean isFolder = Files.isDirectory(place);
            if (!isFolder && !(Files.isRegularFile(place) && PluginFile.isPluginFile(place.toString()))) {
                throw new InputException(place + ": no such plugin folder or jar");
            }
            try {
                if (seen.add(place.toRealPath())) {
                    files.addAll(isFolder ? PluginFile.in(place) : List.of(PluginFile.of(place, List.of())));
                    folders.add(place);
                }
            } catch (IOException e) {
                listing.failures().add(new LoadFailure(place.toString(), "the folder cannot be read: " + e));
            }
        }
        return new Catalog(listing, files, folders);
    }

    /** A file that is given by its path. It may use the libraries of every plugin folder. */
    PluginFile file(Path path) {
        return PluginFile.of(path, folders);
    }

    /** Loads every plugin in some roles. */
    Listing list(Role... roles) {
        Listing listing = loaded.copy();
        boolean puzzles = List.of(roles).contains(Role.PUZZLE);
        for (PluginFile file : files) {
            if (puzzles || file.mayHoldDetectors()) {
                String source = file.path().toString();
                file.contents().failures().forEach(failure -> listing.fail(source, failure));
                for (PluginClass type : file.contents().classes()) {
                    if (List.of(roles).contains(Role.of(type))) {
                        listing.add(source, () -> plugin(type.loadOrGiveUp()));
                    }
                }
            }
        }
        return listing;
    }

    /** Finds the plugin that counts, and loads only what could have its name. */
    Optional<Plugin> find(Role role, String name) {
        Plugin known = loaded.of(role).get(name);
        if (known != null) {
            return Optional.of(known);
        }
        for (PluginFile file : files) {
            if (file.mentions(name) || file.mayComputeNames()) {
                for (PluginClass type : candidates(file, role, name)) {
                    // What was surely asked for may take its time.
                    boolean wanted = type.isNamedLike(name) || file.isNamedLike(name);
                    Optional<Plugin> plugin = named(name, wanted ? type::load : type::loadOrGiveUp);
                    if (plugin.isPresent()) {
                        return plugin;
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The plugins that spell out a name, but for the one that counts. */
    List<LoadFailure> duplicates(Role role, String name) {
        List<Plugin> namesakes = new ArrayList<>();
        for (PluginFile file : files) {
            if (file.mentions(name)) {
                for (PluginClass type : candidates(file, role, name)) {
                    named(name, type::loadOrGiveUp).ifPresent(namesakes::add);
                }
            }
        }
        if (namesakes.isEmpty()) {
            return List.of();
        }
        Plugin first = find(role, name).orElseThrow();
        namesakes.remove(first);
        return namesakes.stream().map(other -> duplicate(first, other)).toList();
    }

    /** Throws what went wrong with a file or a class that has the name, if anything did. */
    void throwFailureOf(String name) {
        for (PluginFile file : files) {
            if (file.isNamedLike(name) || file.mentions(name)) {
                try {
                    if (file.isNamedLike(name) && !file.contents().failures().isEmpty()) {
                        throw file.contents().failures().get(0);
                    }
                    for (PluginClass type : file.contents().classes()) {
                        if (file.isNamedLike(name) || type.isNamedLike(name)) {
                            type.loadOrGiveUp();
                        }
                    }
                } catch (PluginException e) {
                    throw SourceChoice.inFile(file.path(), e);
                }
            }
        }
    }

    private static List<PluginClass> candidates(PluginFile file, Role role, String name) {
        return file.contents().classes().stream()
                .filter(type -> Role.of(type) == role && (type.isNamedLike(name) || type.choosesItsName()))
                .toList();
    }

    /** A plugin that fails has no name. */
    private Optional<Plugin> named(String name, Supplier<Provider> loader) {
        try {
            return Optional.of(plugin(loader.get()))
                    .filter(plugin -> plugin.name().equals(name));
        } catch (PluginException e) {
            return Optional.empty();
        }
    }

    private Plugin plugin(Provider provider) {
        return plugins.computeIfAbsent(provider, Plugin::new);
    }

    private static LoadFailure duplicate(Plugin first, Plugin second) {
        return new LoadFailure(
                second.source(),
                "duplicate name '" + second.name() + "': the one in " + first.source() + " is used, and the one in "
                        + second.source() + " is not");
    }
}

package rho.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
 * The plugins on the class path, followed by folders whose plugins load when they are needed. Of two plugins with one
 * name the first counts, whether it is looked up or listed. Within a folder, a file of that name comes first.
 */
final class Catalog {
    private static final List<Plugin> DEFAULTS = new ArrayList<>();
    private static @Nullable Listing classPath;

    private final Listing loaded;
    private final List<Folder> folders;

    /** So that a plugin is the same object each time. */
    private final Map<Provider, Plugin> plugins = Collections.synchronizedMap(new IdentityHashMap<>());

    /** A folder with its files, or a single jar. */
    private record Folder(Path path, List<PluginFile> files) {
        List<PluginFile> namesakesFirst(String name) {
            return files.stream()
                    .sorted(Comparator.comparing(file -> !file.isNamedLike(name)))
                    .toList();
        }
    }

    /** Plugins under their names, and the failures so far. */
    record Listing(Map<String, Plugin> puzzles, Map<String, Plugin> detectors, List<LoadFailure> failures) {
        Listing copy() {
            return new Listing(new TreeMap<>(puzzles), new TreeMap<>(detectors), new ArrayList<>(failures));
        }

        Map<String, Plugin> of(Role role) {
            return role == Role.PUZZLE ? puzzles : detectors;
        }

        private void add(Plugin plugin) {
            Role role = plugin.kind() == Plugin.Kind.PUZZLE ? Role.PUZZLE : Role.DETECTOR;
            Plugin first = of(role).putIfAbsent(plugin.name(), plugin);
            if (first != null) {
                failures.add(duplicate(first, plugin));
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

    private Catalog(Listing loaded, List<Folder> folders) {
        this.loaded = loaded;
        this.folders = folders;
    }

    /** The plugins on the class path, which are part of the program and load once. */
    private static synchronized Listing classPath() {
        if (classPath == null) {
            Listing listing = new Listing(new TreeMap<>(), new TreeMap<>(), new ArrayList<>());
            for (PluginClass type : Services.onClassPath(failure -> listing.fail(Services.CLASS_PATH, failure))) {
                try {
                    Plugin plugin = new Plugin(type.load());
                    if (CoreOnlyLoader.isCore(type.type().getName()) && !type.isPuzzle()) {
                        DEFAULTS.add(plugin);
                    }
                    listing.add(plugin);
                } catch (PluginException e) {
                    listing.fail(type.source(), e);
                }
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
        List<Folder> folders = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path place : places) {
            boolean isFolder = Files.isDirectory(place);
            if (!isFolder && !(Files.isRegularFile(place) && PluginFile.isPluginFile(place.toString()))) {
                throw new InputException(place + ": no such plugin folder or jar");
            }
            try {
                if (seen.add(place.toRealPath())) {
                    folders.add(new Folder(
                            place, isFolder ? PluginFile.in(place) : List.of(PluginFile.of(place, List.of()))));
                }
            } catch (IOException e) {
                listing.failures().add(new LoadFailure(place.toString(), "the folder cannot be read: " + e));
            }
        }
        return new Catalog(listing, folders);
    }

    /** A file that is given by its path. It may use the libraries of every plugin folder. */
    PluginFile file(Path path) {
        return PluginFile.of(path, folders.stream().map(Folder::path).toList());
    }

    /** Loads every plugin in some roles. */
    Listing list(Role... roles) {
        Listing listing = loaded.copy();
        for (Folder folder : folders) {
            List<Plugin> namedUnlikeTheirFiles = new ArrayList<>();
            for (PluginFile file : folder.files()) {
                for (Plugin plugin : load(file, List.of(roles), listing)) {
                    if (file.isNamedLike(plugin.name())) {
                        listing.add(plugin);
                    } else {
                        namedUnlikeTheirFiles.add(plugin);
                    }
                }
            }
            namedUnlikeTheirFiles.forEach(listing::add);
        }
        return listing;
    }

    /** Returns the plugins that load, and adds the failures of the others to a listing. */
    private List<Plugin> load(PluginFile file, List<Role> roles, Listing listing) {
        String source = file.path().toString();
        file.contents().failures().forEach(failure -> listing.fail(source, failure));
        List<Plugin> sound = new ArrayList<>();
        for (PluginClass type : file.contents().classes()) {
            try {
                if (roles.contains(Role.of(type))) {
                    sound.add(plugin(type.loadOrGiveUp()));
                }
            } catch (PluginException e) {
                listing.fail(source, e);
            }
        }
        return sound;
    }

    /** Finds the plugin that counts. In each folder it tries the file of that name, and else all the others. */
    Optional<Plugin> find(Role role, String name) {
        Plugin known = loaded.of(role).get(name);
        if (known != null) {
            return Optional.of(known);
        }
        for (Folder folder : folders) {
            for (PluginFile file : folder.namesakesFirst(name)) {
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

    /** The plugins that have a name and lie in a file of that name, but for the one that counts. */
    List<LoadFailure> duplicates(Role role, String name) {
        List<Plugin> namesakes = new ArrayList<>();
        for (PluginFile file : files()) {
            if (file.isNamedLike(name)) {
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
        for (PluginFile file : files()) {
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

    private List<PluginFile> files() {
        return folders.stream().flatMap(folder -> folder.files().stream()).toList();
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

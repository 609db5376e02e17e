package rho.engine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rho.internal.load.Discovery;
import rho.internal.load.Provider;
import rho.spi.InputException;
import rho.spi.PluginException;

/** Files what a {@link Discovery} reports under its name. */
final class Catalog {
    private final Map<String, Plugin> puzzles = new HashMap<>();
    private final Map<String, Plugin> detectors = new HashMap<>();
    private final List<Plugin> inOrder = new ArrayList<>();
    private final List<LoadFailure> failures = new ArrayList<>();
    private final Discovery discovery = new Discovery(this::add, this::fail);

    private Catalog() {}

    static Rho discover(List<Path> folders) {
        Catalog catalog = new Catalog();
        catalog.discovery.classPath();
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new InputException(folder + ": no such plugin folder");
            }
            catalog.discovery.folder(folder);
        }
        return new Rho(catalog.puzzles, catalog.detectors, catalog.failures);
    }

    /** The first plugin of a kind in a source file: a puzzle, a detector, or any plugin. */
    static Plugin compile(Path file, String kind) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + ": no such file");
        }
        Catalog catalog = new Catalog();
        catalog.discovery.sourceFile(file);
        if (!catalog.failures.isEmpty()) {
            throw new PluginException(catalog.failures.get(0).toString());
        }
        for (Plugin plugin : catalog.inOrder) {
            if (kind.equals("plugin") || kind.equals("puzzle") == (plugin.kind() == Plugin.Kind.PUZZLE)) {
                return plugin;
            }
        }
        throw new InputException(file + " holds a " + catalog.inOrder.get(0).kind() + ", not a " + kind);
    }

    private void add(Provider provider) {
        Plugin plugin = new Plugin(provider);
        Plugin first = (plugin.kind() == Plugin.Kind.PUZZLE ? puzzles : detectors).putIfAbsent(plugin.name(), plugin);
        if (first == null) {
            inOrder.add(plugin);
        } else {
            fail(
                    plugin.source(),
                    "duplicate name '" + plugin.name() + "': the one in " + first.source() + " is used, and the one in "
                            + plugin.source() + " is not");
        }
    }

    private void fail(String source, String reason) {
        failures.add(new LoadFailure(source, reason));
    }
}

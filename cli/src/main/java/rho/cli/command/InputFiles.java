package rho.cli.command;

import com.google.inject.Inject;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;

/** The files that a puzzle command may read, as far as the options tell. They need not exist. */
public final class InputFiles {
    private static final String LIBRARIES = "lib";
    private static final List<String> JARS = List.of(".jar");
    private static final List<String> PLUGINS = List.of(".java", ".jar");

    private final Options options;
    private final PluginFolders plugins;

    @Inject
    InputFiles(Options options, PluginFolders plugins) {
        this.options = options;
        this.plugins = plugins;
    }

    /** The plugins that are given by their paths, the input, and whatever file a parameter may name. */
    public List<Path> named() {
        List<String> words = new ArrayList<>(options.params().values());
        words.add(options.operand(1));
        List<Path> files = paths(words);
        files.addAll(pluginFiles());
        return files;
    }

    /** The files whose saving calls for a new run, as they are now: the named ones, plugins and their libraries. */
    public List<Path> watched() {
        List<Path> files = named();
        List<Path> byPath = pluginFiles();
        for (Path plugin : byPath) {
            files.addAll(filesIn(plugin.resolveSibling(LIBRARIES), JARS));
        }
        boolean anyByName = byPath.size() < pluginWords().size();
        for (Path place : plugins.folders()) {
            boolean isFolder = Files.isDirectory(place);
            files.addAll(filesIn(isFolder ? place.resolve(LIBRARIES) : place.resolveSibling(LIBRARIES), JARS));
            if (anyByName) {
                files.addAll(isFolder ? filesIn(place, PLUGINS) : List.of(place));
            }
        }
        return files;
    }

    private List<Path> pluginFiles() {
        return paths(
                pluginWords().stream().filter(word -> hasEnding(word, PLUGINS)).toList());
    }

    private List<String> pluginWords() {
        List<String> words = new ArrayList<>(options.all(Flag.DETECTOR));
        words.add(options.operand(0));
        return words;
    }

    private static boolean hasEnding(String name, List<String> endings) {
        return endings.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
    }

    private static List<Path> paths(List<String> words) {
        List<Path> paths = new ArrayList<>();
        for (String word : words) {
            try {
                if (!word.isEmpty() && !word.equals("-")) {
                    paths.add(Path.of(word));
                }
            } catch (InvalidPathException e) {
                // A parameter need not be a path.
            }
        }
        return paths;
    }

    /** Leaves out hidden files. A folder that cannot be read has none. */
    private static List<Path> filesIn(Path folder, List<String> endings) {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String name = String.valueOf(entry.getFileName());
                if (!name.startsWith(".") && hasEnding(name, endings)) {
                    files.add(entry);
                }
            }
            return files;
        } catch (IOException | DirectoryIteratorException e) {
            return List.of();
        }
    }
}

package rho.internal.load;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rho.spi.PluginException;

/** A jar or a source file that should hold plugins. Nothing here runs any of its code. */
public abstract sealed class PluginFile permits PluginJar, PluginSource {
    final Path path;

    /** The folders whose libraries it may use: its own first. */
    final List<Path> folders;

    private @Nullable Contents contents;

    /** The classes that were found, and what went wrong with the rest. */
    public record Contents(List<PluginClass> classes, List<PluginException> failures) {}

    PluginFile(Path path, List<Path> otherFolders) {
        this.path = path;
        this.folders = Stream.concat(Stream.of(path.resolveSibling("")), otherFolders.stream())
                .toList();
    }

    /** A jar or a source file, which may also use the libraries of some other folders than its own. */
    public static PluginFile of(Path file, List<Path> otherFolders) {
        return endsWith(file.toString(), ".jar")
                ? new PluginJar(file, otherFolders)
                : new PluginSource(file, otherFolders);
    }

    public static boolean isPluginFile(String name) {
        return endsWith(name, ".jar") || endsWith(name, ".java");
    }

    static boolean endsWith(String name, String ending) {
        return name.toLowerCase(Locale.ROOT).endsWith(ending);
    }

    /** The jars and source files that lie directly in a folder, in the order of their names. */
    public static List<PluginFile> in(Path folder) throws IOException {
        List<PluginFile> files = new ArrayList<>();
        for (Path path : visibleIn(folder)) {
            if (isPluginFile(path.toString())) {
                files.add(of(path, List.of()));
            }
        }
        return files;
    }

    /** Editors and file managers leave hidden files with the same endings. */
    static List<Path> visibleIn(Path folder) throws IOException {
        List<Path> paths = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (!String.valueOf(entry.getFileName()).startsWith(".")) {
                    paths.add(entry);
                }
            }
        }
        Collections.sort(paths);
        return paths;
    }

    /** Takes out what tells a plugin's name from its class's: case and hyphens. */
    static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replace("-", "");
    }

    public final Path path() {
        return path;
    }

    public final boolean isNamedLike(String name) {
        String file = String.valueOf(path.getFileName());
        return plain(file.substring(0, file.lastIndexOf('.'))).equals(plain(name));
    }

    /** What to do if the file's path is given, and several of its plugins fit. */
    public abstract String howToChoose();

    /** Compiles or opens the file, the first time. */
    public final synchronized Contents contents() {
        if (contents == null) {
            List<PluginException> failures = new ArrayList<>();
            List<PluginClass> classes = List.of();
            try {
                classes = read(failures::add);
            } catch (PluginException e) {
                failures.add(e);
            } catch (RuntimeException | LinkageError e) {
                failures.add(new PluginException(e.toString(), e));
            }
            contents = new Contents(classes, failures);
        }
        return contents;
    }

    abstract List<PluginClass> read(Consumer<PluginException> failed);
}

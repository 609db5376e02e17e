package rho.cli.command;

import com.google.inject.Inject;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Host;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.engine.Rho;
import rho.spi.InputException;

/** The folders that plugins load from, in order. The current folder is never among them unless it is named. */
final class PluginFolders {
    private final Options options;
    private final Host host;
    private final Output output;

    @Inject
    PluginFolders(Options options, Host host, Output output) {
        this.options = options;
        this.host = host;
        this.output = output;
    }

    /** Takes the plugins as they are now. */
    Rho load() {
        for (String folder : fromEnvironment()) {
            if (!folder.isEmpty() && !Files.isDirectory(Path.of(folder))) {
                output.note("RHO_PLUGINS names " + folder + ", which is not a folder");
            }
        }
        return Rho.load(folders().toArray(new Path[0]));
    }

    private String[] fromEnvironment() {
        return host.environment().getOrDefault("RHO_PLUGINS", "").split(File.pathSeparator, -1);
    }

    /** Also has any jar that is given in place of a folder. */
    List<Path> folders() {
        List<Path> folders = new ArrayList<>();
        for (String folder : options.all(Flag.PLUGINS)) {
            if (folder.isEmpty()) {
                throw new InputException("--plugins needs a folder's name");
            }
            folders.add(Path.of(folder));
        }
        for (String folder : fromEnvironment()) {
            if (!folder.isEmpty() && Files.isDirectory(Path.of(folder))) {
                folders.add(Path.of(folder));
            }
        }
        for (Path standard :
                List.of(users(host.environment()), Path.of(System.getProperty("rho.home", ""), "plugins"))) {
            if (standard.isAbsolute() && Files.isDirectory(standard)) {
                folders.add(standard);
            }
        }
        return folders;
    }

    private static Path users(Map<String, String> environment) {
        Path data = Path.of(environment.getOrDefault("XDG_DATA_HOME", ""));
        if (!data.isAbsolute()) {
            data = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".local", "share");
        }
        return data.resolve("rho").resolve("plugins");
    }
}

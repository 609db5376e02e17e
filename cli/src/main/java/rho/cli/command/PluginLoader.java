package rho.cli.command;

import java.nio.file.Path;
import java.util.List;
import rho.engine.Rho;

/** Where the commands get their plugins. */
public interface PluginLoader {
    /** Takes the plugins as they are now. */
    Rho load();

    /** The folders that it looks in, and any jar that is given in place of one. */
    List<Path> folders();
}

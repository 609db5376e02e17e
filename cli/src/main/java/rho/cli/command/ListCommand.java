package rho.cli.command;

import com.google.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import rho.cli.report.Reporter;
import rho.cli.report.Reporter.Listed;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Syntax;
import rho.engine.LoadFailure;
import rho.engine.Plugin;
import rho.engine.Rho;
import rho.spi.RhoException;
import rho.viewer.watchdog.Watchdog;

/** {@code rho list}: every plugin and where it came from, and every one that failed and why. */
record ListCommand(PluginLoader plugins, Reporter reporter) implements Command {
    static final Syntax SYNTAX =
            new Syntax("list", "", "Show the puzzles and detectors, and the plugins that failed", Flag.JSON);

    /** How long one plugin may take to declare itself. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    @Inject
    ListCommand {}

    @Override
    public Status run() {
        Rho rho = plugins.load();
        List<LoadFailure> failures = new ArrayList<>(rho.failures());
        List<Listed> puzzles = describe(rho.puzzles().values(), failures);
        List<Listed> detectors = describe(rho.detectors().values(), failures);
        reporter.plugins(puzzles, detectors, failures);
        return Status.ANSWERED;
    }

    /** A plugin whose declaration fails or hangs cannot run, so it counts as failed. */
    private static List<Listed> describe(Collection<Plugin> plugins, List<LoadFailure> failures) {
        List<Listed> entries = new ArrayList<>();
        for (Plugin plugin : plugins) {
            try {
                entries.add(new Listed(
                        plugin,
                        Watchdog.start(plugin::describe, PATIENCE).await().about()));
            } catch (RhoException e) {
                failures.add(new LoadFailure(plugin.source(), String.valueOf(e.getMessage())));
            }
        }
        return entries;
    }
}

package rho.cli.command;

import com.google.inject.Inject;
import com.google.inject.Provider;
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
import rho.viewer.watchdog.Workers;

/** {@code rho list}: every plugin and where it came from, and every one that failed and why. */
record ListCommand(Provider<Rho> catalogue, Reporter reporter, Workers workers) implements Command {
    static final Syntax SYNTAX =
            new Syntax("list", "", "Show the puzzles and detectors, and the plugins that failed", Flag.JSON);

    @Inject
    ListCommand {}

    @Override
    public Status run() {
        Rho rho = PluginWiring.load(catalogue);
        List<LoadFailure> failures = new ArrayList<>(rho.failures());
        List<Listed> puzzles = describe(rho.puzzles().values(), failures);
        List<Listed> detectors = describe(rho.detectors().values(), failures);
        reporter.plugins(puzzles, detectors, failures);
        return Status.ANSWERED;
    }

    /** A plugin whose declaration fails or hangs cannot run, so it counts as failed. */
    private List<Listed> describe(Collection<Plugin> plugins, List<LoadFailure> failures) {
        List<Listed> entries = new ArrayList<>();
        for (Plugin plugin : plugins) {
            try {
                entries.add(new Listed(
                        plugin,
                        workers.start(plugin::describe, workers.patience().declaration())
                                .await()
                                .about()));
            } catch (RhoException e) {
                failures.add(new LoadFailure(plugin.source(), String.valueOf(e.getMessage())));
            }
        }
        return entries;
    }
}

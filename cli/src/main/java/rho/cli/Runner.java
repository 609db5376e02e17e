package rho.cli;

import com.google.inject.Inject;
import com.google.inject.Provider;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import rho.cli.command.Command;
import rho.cli.command.InputFiles;
import rho.cli.report.Failures;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.cli.terminal.Progress;
import rho.viewer.watchdog.Watchdog;
import rho.viewer.watchdog.Workers;

/** Runs a command under the watchdog: once, or with {@code --watch} again after each save. */
final class Runner {
    /** Loading may compile plugins, which a short timeout is not meant to forbid. */
    private static final Duration LOADING = Duration.ofSeconds(5);

    private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(100);

    private final Provider<Command> commands;
    private final Workers workers;
    private final Options options;
    private final InputFiles inputs;
    private final Progress progress;
    private final Output output;

    @Inject
    Runner(
            Provider<Command> commands,
            Workers workers,
            Options options,
            InputFiles inputs,
            Progress progress,
            Output output) {
        this.commands = commands;
        this.workers = workers;
        this.options = options;
        this.inputs = inputs;
        this.progress = progress;
        this.output = output;
    }

    Status run() {
        Duration timeout = options.timeout();
        return options.has(Flag.WATCH)
                ? watch(timeout)
                : runOnce(commands.get(), timeout, PROGRESS_INTERVAL, () -> false)
                        .orElseThrow();
    }

    /** Goes on until the thread is interrupted, or nobody takes the output any more. */
    private Status watch(Duration timeout) {
        SavedFiles files = new SavedFiles(inputs::watched);
        CompilerWarmUp warmUp = new CompilerWarmUp();
        while (true) {
            boolean saved = false;
            try {
                saved = runOnce(commands.get(), timeout, SavedFiles.INTERVAL, files::poll)
                        .isEmpty();
            } catch (Output.Closed e) {
                throw e;
            } catch (RuntimeException | Error e) {
                Failures.report(e, Optional.of(options), output);
            }
            if (!saved) {
                if (workers.unstopped() > 0) {
                    output.note("earlier runs that are still stuck, each on a core: " + workers.unstopped()
                            + "; start the watch again to end them");
                }
                output.aside("(waiting for a save; Ctrl-C ends the watch)");
                if (!files.await(warmUp::on)) {
                    return Status.ANSWERED;
                }
            }
            output.aside("\n(" + files.takeSaved() + " changed)");
        }
    }

    /** Asks after each interval whether the run is outdated. If it is, this cancels it and returns nothing. */
    private Optional<Status> runOnce(Command command, Duration timeout, Duration interval, BooleanSupplier outdated) {
        progress.restart(Progress.Phase.LOADING);
        Watchdog<Status> work = workers.start(command::run, () -> overdue(timeout));
        try {
            return work.await(interval, () -> {
                progress.show();
                return !outdated.getAsBoolean();
            });
        } finally {
            work.cancel();
            progress.clear();
            command.finish();
        }
    }

    private Optional<String> overdue(Duration timeout) {
        Progress.Phase phase = progress.phase();
        Duration limit = timeout.plus(
                phase == Progress.Phase.LOADING ? LOADING : workers.patience().grace());
        if (progress.elapsed().compareTo(limit) <= 0) {
            return Optional.empty();
        }
        return Optional.of(
                switch (phase) {
                    case LOADING -> "out of time while loading";
                    case READING -> "out of time while waiting for the input";
                    case RUNNING ->
                        String.format(Locale.ROOT, "out of time in one long call, near step %,d", progress.steps());
                });
    }
}

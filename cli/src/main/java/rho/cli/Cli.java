package rho.cli;

import com.google.inject.Guice;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import rho.engine.Rho;
import rho.grid.GridTooLargeException;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.RhoException;

/** Arguments in, exit status out. */
final class Cli {
    static final int ANSWERED = 0;
    static final int NO_ANSWER = 1;
    static final int BAD_INPUT = 2;
    static final int PLUGIN_FAILED = 3;

    private Cli() {}

    static int run(Host host, String... args) {
        Progress progress = new Progress(host);
        Output output = new Output(host, progress);
        try {
            return dispatch(host, output, progress, args);
        } catch (Output.Closed e) {
            return e.report(output);
        } catch (RuntimeException | Error e) {
            if (List.of(args).contains("--debug")) {
                e.printStackTrace(host.err());
            }
            return report(e, output);
        }
    }

    private static int dispatch(Host host, Output output, Progress progress, String[] args) {
        Optional<Options> parsed = Grammar.parse(args, output);
        if (parsed.isEmpty()) {
            return ANSWERED;
        }
        Options options = parsed.get();
        return new Watchdog(options.timeout(), progress).run(() -> {
            Rho found = Rho.load(PluginFolders.of(options, host, output));
            WarmUp.await();
            return Guice.createInjector(new Wiring(found, options, host, output, progress))
                    .getInstance(options.verb().command());
        });
    }

    /** Prints a failure, and returns its exit status. */
    static int report(Throwable failure, Output output) {
        if (failure instanceof RhoException) {
            output.error(String.valueOf(failure.getMessage()));
            return failure instanceof NoAnswerException
                    ? NO_ANSWER
                    : failure instanceof InputException ? BAD_INPUT : PLUGIN_FAILED;
        }
        if (failure instanceof InvalidPathException || failure instanceof GridTooLargeException) {
            output.error(String.valueOf(failure.getMessage()));
            return BAD_INPUT;
        }
        output.error(
                failure instanceof OutOfMemoryError
                        ? "out of memory; try a larger heap (RHO_JAVA_OPTS=-Xmx8g)"
                        : "internal error: " + failure + " (--debug shows where)");
        return NO_ANSWER;
    }

    static String version() {
        return Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}

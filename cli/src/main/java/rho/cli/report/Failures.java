package rho.cli.report;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.InvalidPathException;
import java.util.Optional;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.grid.GridTooLargeException;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.Remedy;
import rho.spi.RhoException;

/** Prints why a command failed. */
public final class Failures {
    private Failures() {}

    /** There are no options if the arguments could not be parsed. */
    public static Status report(Throwable failure, Optional<Options> options, Output output) {
        if (failure instanceof Output.Closed closed && closed.byReader()) {
            return Status.ANSWERED;
        }
        if (options.isPresent() && options.get().has(Flag.DEBUG)) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            output.aside(trace.toString().stripTrailing());
        }
        RhoException known = known(failure);
        output.error(options.isPresent() ? new Advice(options.get()).explain(known) : "" + known.getMessage());
        if (known instanceof NoAnswerException) {
            return Status.NO_ANSWER;
        }
        return known instanceof InputException ? Status.BAD_INPUT : Status.PLUGIN_FAILED;
    }

    private static RhoException known(Throwable failure) {
        if (failure instanceof RhoException known) {
            return known;
        }
        if (failure instanceof InvalidPathException || failure instanceof GridTooLargeException) {
            return new InputException(String.valueOf(failure.getMessage()));
        }
        if (failure instanceof Output.Closed) {
            return new NoAnswerException("cannot write the output: " + failure.getMessage());
        }
        return failure instanceof OutOfMemoryError
                ? new NoAnswerException("out of memory", Remedy.LARGER_HEAP)
                : new NoAnswerException("internal error: " + failure + " (--debug shows where)");
    }
}

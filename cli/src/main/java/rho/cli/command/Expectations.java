package rho.cli.command;

import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import rho.cli.report.Advice;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.NoAnswerException;

/** What is asked of the answers: that each question has one, and what {@code --strict} and {@code --expect} add. */
final class Expectations {
    private final Options options;
    private final Output output;
    private final List<String> latest = new ArrayList<>();
    private boolean anyUnanswered;

    @Inject
    Expectations(Options options, Output output) {
        this.options = options;
        this.output = output;
    }

    /** Takes an answer, or refuses it. */
    void accept(String value, Evidence evidence) {
        if (evidence == Evidence.OBSERVED && options.has(Flag.STRICT)) {
            throw new NoAnswerException("the answer is only observed, not proved, and --strict refuses it");
        }
        latest.add(value);
        if (latest.size() > options.all(Flag.EXPECT).size()) {
            latest.remove(0);
        }
    }

    /** Says why a question has no answer. */
    void unanswered(String question, NoAnswerException failure) {
        output.error(question + ": " + new Advice(options).explain(failure));
        anyUnanswered = true;
    }

    /** Compares the expected values with the last answers, and returns the exit status. */
    Status status() {
        if (anyUnanswered) {
            return Status.NO_ANSWER;
        }
        List<String> expected = options.all(Flag.EXPECT);
        if (latest.size() < expected.size()) {
            throw new InputException(
                    "--expect is given " + expected.size() + " times, for " + latest.size() + " answers");
        }
        Status status = Status.ANSWERED;
        for (int i = 0; i < expected.size(); i++) {
            if (!expected.get(i).equals(latest.get(i))) {
                output.error("expected " + expected.get(i) + ", but the answer is " + latest.get(i));
                status = Status.NO_ANSWER;
            }
        }
        return status;
    }
}

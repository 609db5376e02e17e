package rho.cli;

import com.google.inject.Inject;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rho.engine.Answer;

/** Prints the answers of {@code rho run} as they come, so that none is lost if a later one fails. */
final class Results {
    private final Options options;
    private final Output output;
    private @Nullable Json json;
    private boolean afterGrid;

    /** The first and last of consecutive steps with the same evidence, which share one line about it. */
    private @Nullable Answer first;

    private @Nullable Answer last;

    @Inject
    Results(Options options, Output output) {
        this.options = options;
        this.output = output;
    }

    synchronized void open(String puzzle) {
        if (options.has(Flag.JSON)) {
            json = output.json().add(out -> {
                out.writeStringField("puzzle", puzzle);
                out.writeArrayFieldStart("results");
            });
        }
    }

    synchronized void add(Optional<String> question, Answer answer, Optional<String> frame) {
        if (json != null) {
            json.add(out -> {
                out.writeStartObject();
                if (question.isPresent()) {
                    out.writeStringField("name", question.get());
                }
                if (answer.step().isPresent()) {
                    out.writeStringField("step", answer.step().get().toString());
                }
                out.writeStringField("value", answer.text());
                out.writeStringField("evidence", answer.evidence().toString());
                if (frame.isPresent()) {
                    out.writeStringField("frame", frame.get());
                }
                out.writeEndObject();
            });
            return;
        }
        boolean lines = answer.text().contains("\n");
        String label = question.isEmpty() ? "" : question.get() + (lines ? ":\n" : ": ");
        boolean framed = frame.isPresent() && !frame.get().equals(answer.text());
        output.line((afterGrid ? "\n" : "") + label + answer.text() + (framed ? "\n" + frame.get() : ""));
        afterGrid = lines || framed;
        if (question.isPresent()) {
            output.aside("(" + question.get() + ": " + answer.evidence() + ")");
        } else {
            noteEvidence(answer);
        }
    }

    private void noteEvidence(Answer answer) {
        if (last == null
                || last.evidence() != answer.evidence()
                || !step(last).add(BigInteger.ONE).equals(step(answer))) {
            printEvidence();
            first = answer;
        }
        last = answer;
    }

    private void printEvidence() {
        if (first != null && last != null) {
            String steps = step(first).equals(step(last))
                    ? "step " + shortened(step(first))
                    : "steps " + shortened(step(first)) + " to " + shortened(step(last));
            output.aside("(" + steps + ": " + last.evidence() + ")");
        }
    }

    private static BigInteger step(Answer answer) {
        return answer.step().orElseThrow();
    }

    private static String shortened(BigInteger step) {
        String digits = step.toString();
        return digits.length() <= 24
                ? digits
                : digits.substring(0, 6) + "..." + digits.substring(digits.length() - 6) + " of " + digits.length()
                        + " digits";
    }

    synchronized void close() {
        if (json != null) {
            json.close();
        }
        printEvidence();
    }
}

package rho.cli.report;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import rho.cli.terminal.Output;
import rho.spi.Evidence;

/** Says how the values at some steps are known. Consecutive steps with the same evidence share a line. */
final class EvidenceLines {
    private record Stretch(BigInteger first, BigInteger last, Evidence evidence) {}

    private final Output output;
    private @Nullable Stretch open;

    EvidenceLines(Output output) {
        this.output = output;
    }

    synchronized void add(BigInteger step, Evidence evidence) {
        if (open != null
                && open.evidence() == evidence
                && open.last().add(BigInteger.ONE).equals(step)) {
            open = new Stretch(open.first(), step, evidence);
        } else {
            flush();
            open = new Stretch(step, step, evidence);
        }
    }

    synchronized void flush() {
        if (open != null) {
            String steps = open.first().equals(open.last())
                    ? "step " + shortened(open.first())
                    : "steps " + shortened(open.first()) + " to " + shortened(open.last());
            output.aside("(" + steps + ": " + open.evidence() + ")");
            open = null;
        }
    }

    static String shortened(BigInteger step) {
        String digits = step.toString();
        return digits.length() <= 24
                ? digits
                : digits.substring(0, 6) + "..." + digits.substring(digits.length() - 6) + " of " + digits.length()
                        + " digits";
    }
}

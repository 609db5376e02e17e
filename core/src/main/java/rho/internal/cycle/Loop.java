package rho.internal.cycle;

import java.math.BigInteger;
import rho.spi.Cycle;
import rho.spi.Explanation;
import rho.spi.Lap;

/** The loop that a run ends in, and how that is known. */
public record Loop(BigInteger start, BigInteger period, BigInteger gain, ProofNode proof) {
    public static Loop of(Lap lap, BigInteger gain, ProofNode proof) {
        return new Loop(BigInteger.valueOf(lap.start()), BigInteger.valueOf(lap.period()), gain, proof);
    }

    /** Whether the whole state repeats. A gain of zero does not show that: a shape may carry any load. */
    public boolean isWhole() {
        return proof.whole();
    }

    /** Whether states were seen to repeat, and not just their values. */
    public boolean isOfStates() {
        return proof.kind() != Argument.OBSERVATION;
    }

    Loop withProof(ProofNode other) {
        return new Loop(start, period, gain, other);
    }

    /** Whether the first lap is over by a step. */
    public boolean endsBy(long step) {
        return start.add(period).compareTo(BigInteger.valueOf(step)) <= 0;
    }

    public Cycle cycle() {
        return new Cycle(start, period, gain, proof.evidence());
    }

    /** Says which two steps matched, and on what. */
    public static void explainMatch(Explanation working, Lap lap, String what) {
        explainMatch(working, BigInteger.valueOf(lap.start()), BigInteger.valueOf(lap.period()), what);
    }

    public static void explainMatch(Explanation working, BigInteger start, BigInteger period, String what) {
        working.figure("start", start)
                .figure("period", period)
                .line("steps " + start + " and " + start.add(period) + " have the same " + what + ", so the period is "
                        + period);
    }
}

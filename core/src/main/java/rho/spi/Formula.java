package rho.spi;

import java.math.BigInteger;
import java.util.Optional;

/** A rule that gives the value at any step from some step on. A {@link FormulaDetector} proposes one. */
public interface Formula {
    /** Returns the first step at which it holds. */
    long start();

    /**
     * Returns the value at a step that is not before the start.
     *
     * @throws NoAnswerException if that value would be too large to hold
     */
    BigInteger value(BigInteger step);

    /** Says in words what the pattern is, as in "each value is twice the one before". */
    void explain(Explanation working);

    /**
     * Says how the value at a step follows from the pattern.
     *
     * @implSpec Says nothing.
     */
    default void explain(BigInteger step, Explanation working) {}

    /**
     * Returns the laps in which the values go, for {@code rho cycle}. rho takes them as observed.
     *
     * @implSpec Nothing.
     */
    default Optional<Cycle> cycle() {
        return Optional.empty();
    }
}

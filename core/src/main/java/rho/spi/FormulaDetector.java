package rho.spi;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Proposes a formula for a run's values, which are whole numbers. rho tests it on values that the detector has not
 * seen, and what follows from it is only ever {@linkplain Evidence#OBSERVED observed}.
 */
public non-sealed interface FormulaDetector extends Detector {
    /**
     * Returns a formula that fits the values from its start on, or nothing. If there is none, or later values refute
     * it, this is called again with more values.
     *
     * @param values those of steps 0, 1, 2 and so on
     */
    Optional<Formula> propose(List<BigInteger> values);

    /**
     * Returns the last step that rho should run before it first asks for a formula.
     *
     * @implSpec 1,000.
     */
    default int stepsToWatch() {
        return 1000;
    }
}

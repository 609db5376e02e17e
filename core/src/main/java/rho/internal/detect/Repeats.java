package rho.internal.detect;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import rho.spi.DetectorSpec;
import rho.spi.Formula;
import rho.spi.FormulaDetector;
import rho.spi.Param;
import rho.spi.Settings;

/**
 * Looks for values that are a polynomial in the laps of some period. It believes a pattern that fills the later half of
 * all that it is shown, and that several laps confirm.
 */
public final class Repeats implements FormulaDetector {

    /** A steady gain must be seen in this many laps. */
    private static final int LAPS = 4;

    /** Two laps are enough if the second confirms the first for so many steps. */
    private static final int LONG_LAP = 1 << 14;

    /** A polynomial must hold for this many laps beyond those that fix it. */
    private static final int CONFIRMING_LAPS = 3;

    private static final BigInteger LARGE_PRIME = BigInteger.valueOf((1L << 61) - 1);

    private static final Param<Integer> WATCH =
            Param.integer("watch", 10_000, 2 * LAPS, 1 << 28, "the fewest steps to watch before believing a pattern");

    private int watch = WATCH.defaultValue();

    public Repeats() {}

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("A pattern in the values: a steady gain, or a polynomial; observed, never proved");
        spec.param(WATCH);
    }

    @Override
    public void configure(Settings settings) {
        watch = settings.get(WATCH);
    }

    @Override
    public int stepsToWatch() {
        return watch;
    }

    @Override
    public Optional<Formula> propose(List<BigInteger> values) {
        Optional<Formula> formula = steady(values);
        for (int degree = 2; formula.isEmpty() && degree <= LapPolynomial.HIGHEST_DEGREE; degree++) {
            formula = polynomial(values, degree);
        }
        return formula;
    }

    /** Every lap gains the same if the differences from step to step repeat. */
    private static Optional<Formula> steady(List<BigInteger> values) {
        int start = (values.size() - 1) / 2;
        int count = values.size() - 1 - start;
        int period = smallestPeriod(differenceHashes(values.subList(start, values.size())));
        return period <= count / (period < LONG_LAP ? LAPS : 2) && LapPolynomial.fitsFrom(values, start, period, 1)
                ? Optional.of(LapPolynomial.reduced(values, start, period, 1))
                : Optional.empty();
    }

    /** Longs are compared far quicker. The remainder by a large prime stands for a difference that outgrows one. */
    private static long[] differenceHashes(List<BigInteger> values) {
        long[] hashes = new long[values.size() - 1];
        Arrays.setAll(hashes, i -> {
            BigInteger difference = values.get(i + 1).subtract(values.get(i));
            return (difference.bitLength() < Long.SIZE ? difference : difference.mod(LARGE_PRIME)).longValue();
        });
        return hashes;
    }

    /** Tries each period. A wrong one mostly fails at once, at the step at which the one before it failed. */
    private static Optional<Formula> polynomial(List<BigInteger> values, int degree) {
        int end = values.size() - 1;
        int laps = degree + 1 + CONFIRMING_LAPS;
        int misfit = end;
        for (int period = 1; period <= end / laps; period++) {
            int start = Math.min(end / 2, end - laps * period);
            int firstChecked = start + (degree + 1) * period;
            if (misfit < firstChecked || LapPolynomial.fits(values, misfit, period, degree)) {
                misfit = end;
                while (misfit >= firstChecked && LapPolynomial.fits(values, misfit, period, degree)) {
                    misfit--;
                }
                if (misfit < firstChecked) {
                    int lowest = LapPolynomial.fitsFrom(values, start, period, 1) ? 1 : degree;
                    return Optional.of(LapPolynomial.reduced(values, start, period, lowest));
                }
            }
        }
        return Optional.empty();
    }

    /** A list's smallest period is its length less its longest border: a proper prefix that is also a suffix. */
    private static int smallestPeriod(long[] items) {
        int[] border = new int[items.length];
        for (int i = 1, length = 0; i < items.length; i++) {
            while (length > 0 && items[i] != items[length]) {
                length = border[length - 1];
            }
            border[i] = items[i] == items[length] ? ++length : length;
        }
        return items.length - border[items.length - 1];
    }
}

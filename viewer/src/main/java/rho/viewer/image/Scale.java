package rho.viewer.image;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Places whole numbers between a least and a most, for a plot. They may be far too large for a double. */
public record Scale(BigInteger least, BigInteger most, boolean logarithmic) {
    /** Values that only grow, and by more than this factor, would lie flat on a linear scale but for the last few. */
    private static final BigInteger STEEP = BigInteger.valueOf(1_000_000);

    /** That is not so if the middle value has reached one part in this many of the last, as in a straight line. */
    private static final BigInteger VISIBLE = BigInteger.valueOf(20);

    /** The scale that suits the values of a run, in the order of their steps. */
    public static Scale of(List<BigInteger> values) {
        BigInteger least = Collections.min(values);
        BigInteger most = Collections.max(values);
        boolean isSteep = most.compareTo(least.multiply(STEEP)) > 0
                && most.compareTo(values.get((values.size() - 1) / 2).multiply(VISIBLE)) > 0;
        return new Scale(least, most, least.signum() > 0 && isSteep && neverFall(values));
    }

    private static boolean neverFall(List<BigInteger> values) {
        return IntStream.range(1, values.size()).allMatch(i -> values.get(i - 1).compareTo(values.get(i)) <= 0);
    }

    /** From 0 for the least to 1 for the most. */
    public double place(BigInteger value) {
        if (logarithmic) {
            return placeOfPower(log10(value));
        }
        BigInteger span = most.subtract(least).max(BigInteger.ONE);
        int excess = excessBits(span);
        return value.subtract(least).shiftRight(excess).doubleValue()
                / span.shiftRight(excess).doubleValue();
    }

    /** The place of a power of ten on a logarithmic scale. */
    double placeOfPower(double exponent) {
        return (exponent - log10(least)) / (log10(most) - log10(least));
    }

    static double log10(BigInteger number) {
        int excess = excessBits(number);
        return Math.log10(number.shiftRight(excess).doubleValue()) + excess * Math.log10(2);
    }

    /** How many low bits to drop, so that a double holds the rest. */
    private static int excessBits(BigInteger number) {
        return Math.max(0, number.bitLength() - Long.SIZE);
    }
}

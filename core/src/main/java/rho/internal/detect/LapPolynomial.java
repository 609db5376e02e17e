package rho.internal.detect;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import rho.internal.numbers.NumberList;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Explanation;
import rho.spi.Formula;

/**
 * Values that are a polynomial in the laps. Each place in the lap has a polynomial of its own, which is given by its
 * values in the first laps.
 *
 * @param values those of {@code degree + 1} laps from the start
 */
record LapPolynomial(long start, int period, int degree, List<BigInteger> values) implements Formula {
    static final int HIGHEST_DEGREE = 4;

    /** Takes a lap that fits, and gives it the smallest period and the earliest start that fit too. */
    static LapPolynomial reduced(List<BigInteger> values, int start, int period, int degree) {
        int smallest = IntStream.rangeClosed(1, period)
                .filter(shorter ->
                        period % shorter == 0 && (shorter == period || fitsFrom(values, start, shorter, degree)))
                .findFirst()
                .orElseThrow();
        int span = (degree + 1) * smallest;
        int earliest = start;
        while (earliest > 0 && fits(values, earliest - 1 + span, smallest, degree)) {
            earliest--;
        }
        return new LapPolynomial(
                earliest, smallest, degree, NumberList.copyOf(values.subList(earliest, earliest + span)));
    }

    /** Whether the values from a step on lie on one polynomial for each place in a lap. */
    static boolean fitsFrom(List<BigInteger> values, int start, int period, int degree) {
        return IntStream.range(start + (degree + 1) * period, values.size())
                .allMatch(step -> fits(values, step, period, degree));
    }

    /** Whether a step and those whole laps before it lie on one polynomial: its differences of the next order are zero. */
    static boolean fits(List<BigInteger> values, int step, int period, int degree) {
        if (degree == 1 && values.get(step).equals(values.get(step - period))) {
            return values.get(step).equals(values.get(step - 2 * period)); // Most numbers gain nothing.
        }
        BigInteger difference = BigInteger.ZERO;
        long weight = 1;
        for (int back = 0; back <= degree + 1; back++) {
            difference = difference.add(values.get(step - back * period).multiply(BigInteger.valueOf(weight)));
            weight = -weight * (degree + 1 - back) / (back + 1);
        }
        return difference.signum() == 0;
    }

    /** The value at a place in the first lap, and then its first, second and further differences from lap to lap. */
    private BigInteger[] differences(int place) {
        BigInteger[] row = new BigInteger[degree + 1];
        Arrays.setAll(row, laps -> values.get(place + laps * period));
        for (int order = 1; order <= degree; order++) {
            for (int i = degree; i >= order; i--) {
                row[i] = row[i].subtract(row[i - 1]);
            }
        }
        return row;
    }

    private BigInteger[] lapsAndPlace(BigInteger step) {
        if (step.bitLength() < Long.SIZE - 1) {
            long past = step.longValue() - start;
            return new BigInteger[] {BigInteger.valueOf(past / period), BigInteger.valueOf(past % period)};
        }
        return step.subtract(BigInteger.valueOf(start)).divideAndRemainder(BigInteger.valueOf(period));
    }

    /** Newton's formula: the sum of each difference times "laps choose its order". */
    @Override
    public BigInteger value(BigInteger step) {
        BigInteger[] split = lapsAndPlace(step);
        BigInteger[] differences = differences(split[1].intValue());
        BigInteger sum = differences[0];
        BigInteger choose = BigInteger.ONE;
        for (int order = 1; order <= degree; order++) {
            choose = order == 1
                    ? split[0]
                    : choose.multiply(split[0].subtract(BigInteger.valueOf(order - 1)))
                            .divide(BigInteger.valueOf(order));
            sum = sum.add(differences[order].multiply(choose));
        }
        return sum;
    }

    /** What every lap adds, if that is the same at each place in it and in each lap. */
    private Optional<BigInteger> gain() {
        BigInteger gain = differences(0)[1];
        boolean steady =
                degree == 1 && IntStream.range(0, period).allMatch(place -> differences(place)[1].equals(gain));
        return steady ? Optional.of(gain) : Optional.empty();
    }

    @Override
    public Optional<Cycle> cycle() {
        return Optional.of(new Cycle(
                BigInteger.valueOf(start),
                BigInteger.valueOf(period),
                gain().orElse(BigInteger.ZERO),
                Evidence.OBSERVED));
    }

    @Override
    public void explain(Explanation working) {
        Optional<BigInteger> gain = gain();
        gain.ifPresent(each -> working.figure("gain", each));
        working.figure("period", period)
                .figure("degree", degree)
                .line("from step " + start + " on, with period " + period + ", "
                        + gain.map(each -> each.signum() == 0
                                        ? "the value repeats"
                                        : "each lap adds " + each + " to the value")
                                .orElse("the values fit a polynomial of degree " + degree + " in the laps"));
    }

    @Override
    public void explain(BigInteger step, Explanation working) {
        BigInteger laps = lapsAndPlace(step)[0];
        int place = lapsAndPlace(step)[1].intValue();
        BigInteger[] differences = differences(place);
        StringBuilder sum = new StringBuilder(differences[0] + " + " + laps + " x " + differences[1]);
        for (int order = 2; order <= degree; order++) {
            sum.append(" + (" + laps + " choose " + order + ") x " + differences[order]);
        }
        working.figure("laps", laps)
                .figure("from", start + place)
                .line("step " + step + " = " + (start + place) + " + " + laps + " laps x " + period)
                .line("step " + (start + place) + " was run; its value and the differences from lap to lap are "
                        + Arrays.toString(differences))
                .line("so the value is " + sum + " = " + value(step));
    }
}

package rho.internal.detect;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Gives a value as a constant plus multiples of the values before it.
 *
 * @param coefficients that of the latest value first
 * @param range nothing if the values are exact
 */
record LinearRule(List<BigInteger> coefficients, BigInteger constant, Optional<Remainders> range) {

    /** The rule whose constant suits the first values. */
    static LinearRule through(List<BigInteger> values, List<BigInteger> coefficients, Optional<Remainders> range) {
        int order = coefficients.size();
        BigInteger rest =
                values.get(order).subtract(new LinearRule(coefficients, BigInteger.ZERO, range).at(values, order));
        BigInteger constant = range.map(
                        within -> Remainders.aroundZero(within.modulus()).of(rest))
                .orElse(rest);
        return new LinearRule(coefficients, constant, range);
    }

    int order() {
        return coefficients.size();
    }

    /** What the values before an index make of it. */
    BigInteger at(List<BigInteger> values, int index) {
        BigInteger sum = constant;
        for (int back = 1; back <= order(); back++) {
            BigInteger times = coefficients.get(back - 1);
            sum = times.signum() == 0 ? sum : sum.add(times.multiply(values.get(index - back)));
        }
        return reduced(sum);
    }

    BigInteger reduced(BigInteger number) {
        return range.isPresent() ? range.get().of(number) : number;
    }

    boolean fits(List<BigInteger> values, int index) {
        return at(values, index).equals(values.get(index));
    }

    /** The last value is tried first, where a wrong rule mostly fails. */
    boolean fitsAll(List<BigInteger> values) {
        return fits(values, values.size() - 1)
                && IntStream.range(order(), values.size()).allMatch(index -> fits(values, index));
    }

    /** The same rule, one order higher: it subtracts its own equation of the step before. */
    LinearRule withoutConstant() {
        if (constant.signum() == 0 && order() > 0) {
            return this;
        }
        List<BigInteger> longer = IntStream.rangeClosed(0, order())
                .mapToObj(i -> (i < order() ? coefficients.get(i) : BigInteger.ZERO)
                        .add(i == 0 ? BigInteger.ONE : coefficients.get(i - 1).negate()))
                .toList();
        return new LinearRule(longer, BigInteger.ZERO, range);
    }

    /** As in {@code v(n) = 2 v(n-1) - v(n-3) + 5 modulo 7}. */
    @Override
    public String toString() {
        StringBuilder sum = new StringBuilder();
        for (int back = 1; back <= order(); back++) {
            BigInteger times = coefficients.get(back - 1);
            append(sum, times, (times.abs().equals(BigInteger.ONE) ? "" : times.abs() + " ") + "v(n-" + back + ")");
        }
        append(sum, constant, constant.abs().toString());
        return "v(n) = " + (sum.isEmpty() ? "0" : sum)
                + range.map(within -> " " + within).orElse("");
    }

    private static void append(StringBuilder sum, BigInteger sign, String term) {
        if (sign.signum() < 0) {
            sum.append(sum.isEmpty() ? "-" : " - ").append(term);
        } else if (sign.signum() > 0) {
            sum.append(sum.isEmpty() ? "" : " + ").append(term);
        }
    }
}

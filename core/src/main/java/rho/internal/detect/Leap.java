package rho.internal.detect;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import rho.internal.numbers.Numbers;
import rho.spi.NoAnswerException;

/**
 * Reaches a far value of a rule without a constant. Value n is a weighted sum of the first values, and the weights are the
 * coefficients of x to the n, modulo the rule's polynomial.
 */
final class Leap {
    private static final int MOST_DIGITS = 1_000_000;

    /** A number of so many bits has no more digits than that, and one of two more bits has. */
    private static final int MOST_BITS = (int) (MOST_DIGITS * Math.log(10) / Math.log(2));

    private final LinearRule rule;
    private final int order;
    private final Numbers first;

    /** The coefficients from x^0 up. */
    private final Numbers polynomial;

    Leap(LinearRule rule, List<BigInteger> values) {
        this.rule = rule;
        this.order = rule.order();
        this.first = Numbers.of(values.subList(0, 2 * order - 1), rule.range().map(Remainders::modulus));
        this.polynomial = first.zeros(order + 1);
        for (int back = 0; back <= order; back++) {
            polynomial.set(
                    order - back,
                    back == 0
                            ? BigInteger.ONE
                            : rule.coefficients().get(back - 1).negate());
        }
    }

    /** The value so many steps after the first, and the next ones: as many in all as the order. */
    List<BigInteger> by(BigInteger steps) {
        Numbers weights = first.zeros(order);
        weights.set(0, BigInteger.ONE);
        for (int bit = steps.bitLength() - 1; bit >= 0; bit--) {
            weights = weights.times(weights, steps.testBit(bit) ? 1 : 0).remainder(polynomial, () -> {});
            if (rule.range().isEmpty()) {
                refuseGrowth(weights, steps.bitLength() - bit, bit);
            }
        }
        Numbers last = weights;
        return IntStream.range(0, order)
                .mapToObj(from -> rule.reduced(first.dot(from, last, order)))
                .toList();
    }

    /**
     * Refuses while the numbers are still short. If r is the size of the polynomial's largest root, the weights of step k
     * are at most r^k (2k + 1)^order, by Newton's interpolation. So the bits beyond the second factor's are those of r^k,
     * which double with each squaring that is left. A case within a sixteenth of the limit is computed, and then measured.
     */
    private void refuseGrowth(Numbers weights, int squaringsDone, int squaringsLeft) {
        int bits =
                weights.toList().stream().mapToInt(BigInteger::bitLength).max().orElse(0);
        double ofRoot = bits - 1 - (double) order * (squaringsDone + 1);
        if (Math.scalb(ofRoot, squaringsLeft) > MOST_BITS + MOST_BITS / 16.0) {
            throw tooLong();
        }
    }

    BigInteger unlessTooLong(BigInteger value) {
        if (value.bitLength() > MOST_BITS && value.abs().compareTo(BigInteger.TEN.pow(MOST_DIGITS)) >= 0) {
            throw tooLong();
        }
        return value;
    }

    private static NoAnswerException tooLong() {
        return new NoAnswerException("the values follow a recurrence, and pass 1,000,000 digits by that step:"
                + " ask for an earlier one, or let the rules work modulo a number");
    }
}

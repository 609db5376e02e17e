package rho.internal.detect;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rho.spi.Affine;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Explanation;
import rho.spi.Formula;

/** Values that follow a linear rule. It keeps its place, so that the next step costs one use of the rule. */
final class RecurrenceFormula implements Formula {
    /** Up to here, stepping is about as quick as a leap. */
    private static final BigInteger NEAR = BigInteger.valueOf(64);

    /** A rule of more terms is not written out. */
    private static final int MOST_SHOWN = 32;

    /** The period is sought by steps only modulo a number of so many bits. */
    private static final int WALKED_BITS = 22;

    private final LinearRule rule;
    private final long start;
    private final Leap leap;

    /** The value of the step {@link #place}, and enough of the next ones for the rule to go on. */
    private List<BigInteger> window;

    private BigInteger place;

    private RecurrenceFormula(LinearRule rule, int start, List<BigInteger> values) {
        this.rule = rule;
        this.start = start;
        this.leap = new Leap(rule.withoutConstant(), values.subList(start, values.size()));
        this.place = BigInteger.valueOf(start);
        this.window = leap.by(BigInteger.ZERO);
    }

    /** Takes a rule that fits from a step on, and gives it the earliest start that fits too. */
    static Formula fromEarliest(LinearRule rule, List<BigInteger> values, int from) {
        int start = from;
        while (start > 0
                && rule.fits(values, start - 1 + rule.order())
                && rule.reduced(values.get(start - 1)).equals(values.get(start - 1))) {
            start--;
        }
        return new RecurrenceFormula(rule, start, values);
    }

    @Override
    public long start() {
        return start;
    }

    @Override
    public synchronized BigInteger value(BigInteger step) {
        BigInteger ahead = step.subtract(place);
        if (ahead.signum() < 0 || ahead.compareTo(NEAR) > 0) {
            window = leap.by(step.subtract(BigInteger.valueOf(start)));
        } else {
            List<BigInteger> longer = new ArrayList<>(window);
            for (int i = 0; i < ahead.intValue(); i++) {
                longer.add(rule.at(longer, longer.size()));
            }
            window = longer.subList(ahead.intValue(), longer.size());
        }
        place = step;
        return leap.unlessTooLong(window.get(0));
    }

    /** The laps of a value that follows from the one before, modulo a number: a counter, or one of a few remainders. */
    @Override
    public Optional<Cycle> cycle() {
        return rule.range()
                .filter(range -> rule.order() == 1)
                .flatMap(range -> period(range.modulus()))
                .map(period -> new Cycle(BigInteger.valueOf(start), period, BigInteger.ZERO, Evidence.OBSERVED));
    }

    private Optional<BigInteger> period(BigInteger modulus) {
        BigInteger factor = rule.coefficients().get(0);
        if (factor.equals(BigInteger.ONE)) {
            return Optional.of(modulus.divide(modulus.gcd(rule.constant())));
        } else if (modulus.bitLength() > WALKED_BITS) {
            return Optional.empty();
        }
        Affine next = new Affine(factor.longValue(), rule.constant().longValue(), modulus.longValue());
        long first = value(BigInteger.valueOf(start)).mod(modulus).longValue();
        long steps = 1;
        for (long at = next.apply(first); at != first && steps <= next.modulus(); at = next.apply(at)) {
            steps++;
        }
        return steps > next.modulus() ? Optional.empty() : Optional.of(BigInteger.valueOf(steps));
    }

    @Override
    public void explain(Explanation working) {
        String words = switch (rule.order()) {
            case 0 -> "the value stays the same";
            case 1 -> "each value follows from the one before";
            default -> "each value follows from the " + rule.order() + " before it";
        };
        rule.range().ifPresent(range -> working.figure("modulus", range.modulus()));
        working.figure("order", rule.order())
                .line("from step " + (start + rule.order()) + " on, " + words
                        + (rule.coefficients().stream()
                                                .filter(times -> times.signum() != 0)
                                                .count()
                                        <= MOST_SHOWN
                                ? ": " + rule
                                : rule.range().map(range -> ", " + range).orElse("")));
    }
}

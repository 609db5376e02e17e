package rho.internal.model.population;

import java.math.BigInteger;
import java.util.function.UnaryOperator;
import rho.internal.cycle.Clock;
import rho.internal.numbers.Numbers;

/**
 * A rule that gives the counts of a step from those of the steps before it, such as c(n + 2) = c(n + 1) + c(n).
 *
 * <p>Write x for "one step later". That rule is then the polynomial x^2 - x - 1, which turns the first counts into
 * zeros. Step N is x^N, and only its remainder by the polynomial matters. That is found by squaring, and says how much
 * of each of the first steps makes up step N.
 */
final class CountRecurrence {
    private final Kinds<?> kinds;
    private final Numbers first;
    private final Clock clock;

    /** The coefficients from x^0 up. The last is 1. */
    private Numbers polynomial;

    /** What the polynomial makes of the first counts. It is a recurrence of the whole state once this is all zeros. */
    private Numbers rest;

    private CountRecurrence(Kinds<?> kinds, Numbers first, Clock clock) {
        this.kinds = kinds;
        this.first = first;
        this.clock = clock;
        this.polynomial = first.zeros(1);
        polynomial.set(0, BigInteger.ONE);
        this.rest = first;
    }

    /** Multiplies guesses together until they hold exactly, so a poor guess costs time and never the answer. */
    static CountRecurrence of(Kinds<?> kinds, Numbers first, Clock clock, UnaryOperator<Numbers> guessFor) {
        CountRecurrence recurrence = new CountRecurrence(kinds, first, clock);
        while (!recurrence.rest.isZero()) {
            Numbers factor = guessFor.apply(recurrence.rest);
            recurrence.polynomial = recurrence.polynomial.times(factor, 0);
            recurrence.rest = recurrence.combine(factor, recurrence.rest);
        }
        return recurrence;
    }

    /** How many steps before it make up a step. */
    int order() {
        return polynomial.size() - 1;
    }

    Numbers countsAt(BigInteger step) {
        Numbers power = first.zeros(order() + 1);
        power.set(0, BigInteger.ONE);
        for (int bit = step.bitLength() - 1; bit >= 0 && order() > 0; bit--) {
            power = power.times(power, step.testBit(bit) ? 1 : 0).remainder(polynomial, clock::check);
        }
        return combine(power, first);
    }

    /** The sum of each coefficient times the counts so many steps after some. */
    private Numbers combine(Numbers coefficients, Numbers from) {
        Numbers sum = from.zeros(from.size());
        Numbers counts = from;
        for (int step = 0; step < coefficients.size(); step++, counts = kinds.next(counts)) {
            clock.tick();
            sum.addScaled(0, counts, counts.size(), coefficients.get(step));
        }
        return sum;
    }
}

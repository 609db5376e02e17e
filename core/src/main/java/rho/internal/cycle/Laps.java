package rho.internal.cycle;

import java.math.BigInteger;
import java.util.function.Predicate;
import rho.spi.Lap;

/** The arithmetic of laps. */
public final class Laps {
    private Laps() {}

    /** A step as a limit for walking. No walk gets as far as the largest long. */
    public static long limit(BigInteger step) {
        return step.bitLength() < Long.SIZE ? step.longValue() : Long.MAX_VALUE;
    }

    /**
     * Shortens a lap that holds to the smallest period. Every period is a multiple of the smallest, so it is enough to
     * try leaving out each prime factor.
     */
    public static Lap shortest(Lap lap, Predicate<Lap> holds) {
        long period = lap.period();
        long rest = period;
        for (long factor = 2; rest > 1; factor = factor > rest / factor ? rest : factor + 1) {
            boolean shrinking = true;
            for (; rest % factor == 0; rest /= factor) {
                shrinking = shrinking && holds.test(new Lap(lap.start(), period / factor));
                period = shrinking ? period / factor : period;
            }
        }
        return new Lap(lap.start(), period);
    }

    /** Moves a lap that holds to its earliest start. A lap holds from every later step too, so bisection finds it. */
    public static Lap earliest(Lap lap, Predicate<Lap> holds) {
        BigInteger start =
                earliest(BigInteger.valueOf(lap.start()), step -> holds.test(new Lap(step.longValue(), lap.period())));
        return new Lap(start.longValue(), lap.period());
    }

    /** The first step from which on something holds, given one at which it does. */
    public static BigInteger earliest(BigInteger known, Predicate<BigInteger> holds) {
        BigInteger fails = BigInteger.ONE.negate();
        BigInteger start = known;
        // Most searches already give the earliest start, so the step before it is tried first.
        for (BigInteger middle = start.subtract(BigInteger.ONE);
                middle.compareTo(fails) > 0;
                middle = fails.add(start).shiftRight(1)) {
            if (holds.test(middle)) {
                start = middle;
            } else {
                fails = middle;
            }
        }
        return start;
    }

    /** The least form of a lap that holds. */
    public static Lap least(Lap lap, Predicate<Lap> holds) {
        return earliest(shortest(lap, holds), holds);
    }

    /** The least common multiple. */
    public static BigInteger lcm(BigInteger a, BigInteger b) {
        return a.divide(a.gcd(b)).multiply(b);
    }
}

package rho.internal.model.population;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import rho.internal.cycle.Clock;

/** The two ways to find the polynomial of a {@link CountRecurrence}. */
final class Polynomials {
    private Polynomials() {}

    /**
     * The characteristic polynomial, which serves for exact counts and for any modulus, but costs the cube of the
     * number of kinds. Newton's identities give it from how many of each kind descend from one of that same kind.
     */
    static Numbers characteristic(Kinds<?> kinds, Numbers like, Clock clock) {
        int size = kinds.size();
        BigInteger[] traces = new BigInteger[size + 1];
        Arrays.fill(traces, BigInteger.ZERO);
        for (int kind = 0; kind < size; kind++) {
            Numbers descendants = Numbers.zeros(size, Optional.empty());
            descendants.set(kind, BigInteger.ONE);
            for (int step = 1; step <= size; step++) {
                clock.tick();
                descendants = kinds.next(descendants);
                traces[step] = traces[step].add(descendants.get(kind));
            }
        }
        BigInteger[] fromTop = new BigInteger[size + 1];
        fromTop[0] = BigInteger.ONE;
        for (int k = 1; k <= size; k++) {
            BigInteger sum = BigInteger.ZERO;
            for (int i = 1; i <= k; i++) {
                sum = sum.subtract(traces[i].multiply(fromTop[k - i]));
            }
            fromTop[k] = sum.divide(BigInteger.valueOf(k));
        }
        return reversed(size, like, k -> fromTop[k]);
    }

    /**
     * The shortest polynomial that fits a randomly weighted sum of the counts, modulo a prime. Twice as many steps as
     * there are kinds fix it. It nearly always fits each count too.
     */
    static Numbers shortest(Kinds<?> kinds, Numbers first, BigInteger prime, Random random, Clock clock) {
        Numbers weights = first.zeros(kinds.size());
        for (int kind = 0; kind < kinds.size(); kind++) {
            weights.set(kind, BigInteger.valueOf(random.nextLong()));
        }
        Numbers latestFirst = first.zeros(2 * kinds.size());
        Numbers counts = first;
        for (int i = latestFirst.size() - 1; i >= 0; i--, counts = kinds.next(counts)) {
            clock.tick();
            latestFirst.set(i, counts.dot(0, weights, kinds.size()));
        }
        return berlekampMassey(latestFirst, prime, clock);
    }

    /** Wherever the rule so far misses a term, a multiple of an earlier rule that also missed one cancels the error. */
    private static Numbers berlekampMassey(Numbers latestFirst, BigInteger prime, Clock clock) {
        int terms = latestFirst.size();
        Numbers rule = latestFirst.zeros(terms + 1);
        rule.set(0, BigInteger.ONE);
        Numbers earlier = rule.first(1);
        BigInteger earlierError = BigInteger.ONE;
        int earlierTerm = -1;
        int order = 0;
        for (int term = 0; term < terms; term++) {
            clock.check();
            BigInteger error = latestFirst.dot(terms - 1 - term, rule, order + 1);
            if (error.signum() == 0) {
                continue;
            }
            Numbers before = rule.first(order + 1);
            rule.addScaled(
                    term - earlierTerm,
                    earlier,
                    earlier.size(),
                    error.negate().multiply(earlierError.modInverse(prime)));
            if (2 * order <= term) {
                order = term + 1 - order;
                earlier = before;
                earlierError = error;
                earlierTerm = term;
            }
        }
        return reversed(order, rule, rule::get);
    }

    private static Numbers reversed(int degree, Numbers like, IntFunction<BigInteger> fromTop) {
        Numbers polynomial = like.zeros(degree + 1);
        for (int k = 0; k <= degree; k++) {
            polynomial.set(degree - k, fromTop.apply(k));
        }
        return polynomial;
    }
}

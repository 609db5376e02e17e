package rho.internal.model.population;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import rho.internal.cycle.Clock;
import rho.internal.numbers.Numbers;
import rho.internal.numbers.ShortestRule;

/** The two ways to find the polynomial of a {@link CountRecurrence}. */
final class Polynomials {
    private Polynomials() {}

    /**
     * The characteristic polynomial, which serves for exact counts, but costs the cube of the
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
     * The shortest polynomial that fits a randomly weighted sum of the counts, modulo a number. Twice as many steps as there
     * are kinds fix it. It mostly fits each count too.
     */
    static Numbers shortest(Kinds<?> kinds, Numbers first, BigInteger modulus, Random random, Clock clock) {
        Numbers weights = first.zeros(kinds.size());
        for (int kind = 0; kind < kinds.size(); kind++) {
            weights.set(kind, BigInteger.valueOf(random.nextLong()));
        }
        List<BigInteger> sums = new ArrayList<>();
        for (Numbers counts = first; sums.size() < 2 * kinds.size(); counts = kinds.next(counts)) {
            clock.tick();
            sums.add(counts.dot(0, weights, kinds.size()));
        }
        List<BigInteger> rule =
                ShortestRule.of(sums, modulus, kinds.size(), clock::check).orElseThrow();
        return reversed(rule.size() - 1, first, rule::get);
    }

    private static Numbers reversed(int degree, Numbers like, IntFunction<BigInteger> fromTop) {
        Numbers polynomial = like.zeros(degree + 1);
        for (int k = 0; k <= degree; k++) {
            polynomial.set(degree - k, fromTop.apply(k));
        }
        return polynomial;
    }
}

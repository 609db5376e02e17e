package rho.internal.cycle;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import rho.spi.NoAnswerException;

/**
 * Finds the least number that suits several sets of {@link PassingSteps}.
 *
 * <p>It joins them one by one, by the Chinese remainder theorem, into a list of the remainders modulo their common
 * multiple. Where most remainders are allowed, that list soon grows too long. It then serves as the wheel of a sieve:
 * its numbers are tried in order against the sets that are left.
 */
public final class Congruences {
    /** The list's length, times the number of sets that are left, stays below this. */
    private static final int MOST_LISTED = 1 << 22;

    private static final long MOST_SIEVED = 2_000_000_000L;

    private final List<PassingSteps> left;
    private final Clock clock;
    private BigInteger modulus = BigInteger.ONE;
    private List<BigInteger> listed = List.of(BigInteger.ZERO);

    public Congruences(List<PassingSteps> sets, Clock clock) {
        Map<Integer, PassingSteps> byPeriod = new TreeMap<>();
        for (PassingSteps set : sets) {
            byPeriod.merge(
                    set.period(),
                    set,
                    (one, other) -> new PassingSteps(one.period(), both(one.allowed(), other.allowed())));
        }
        this.left = new ArrayList<>(byPeriod.values());
        this.clock = clock;
    }

    private static BitSet both(BitSet one, BitSet other) {
        BitSet both = (BitSet) one.clone();
        both.and(other);
        return both;
    }

    /** Returns nothing if it has proved that there is none. */
    public Optional<BigInteger> leastAbove(BigInteger floor) {
        for (int i = 0; i < left.size(); i++) {
            for (PassingSteps other : List.copyOf(left)) {
                clock.check();
                left.set(i, left.get(i).compatibleWith(other));
            }
        }
        while (!left.isEmpty() && !listed.isEmpty()) {
            PassingSteps next = Collections.min(left, Comparator.comparingDouble(this::growth));
            if (growth(next) > 1 && listed.size() * growth(next) * left.size() > MOST_LISTED) {
                break;
            }
            left.remove(next);
            join(next);
        }
        return listed.isEmpty() ? Optional.empty() : sieve(floor);
    }

    /** By about what factor the list grows when a set is joined. */
    private double growth(PassingSteps set) {
        return set.density() * newTurns(set);
    }

    /** By what factor the modulus grows. */
    private int newTurns(PassingSteps set) {
        return set.period() / modulus.gcd(BigInteger.valueOf(set.period())).intValue();
    }

    private void join(PassingSteps set) {
        BigInteger period = BigInteger.valueOf(set.period());
        int turns = newTurns(set);
        int shared = set.period() / turns;
        long inverse = modulus.divide(BigInteger.valueOf(shared))
                .modInverse(BigInteger.valueOf(turns))
                .longValue();
        Map<Integer, List<Integer>> byShared =
                set.allowed().stream().boxed().collect(Collectors.groupingBy(r -> r % shared));
        List<BigInteger> joined = new ArrayList<>();
        for (BigInteger number : listed) {
            clock.check();
            int has = number.mod(period).intValue();
            for (int wanted : byShared.getOrDefault(has % shared, List.of())) {
                long times = Math.floorMod((wanted - has) / shared * inverse, (long) turns);
                joined.add(number.add(modulus.multiply(BigInteger.valueOf(times))));
            }
        }
        listed = joined;
        modulus = modulus.multiply(BigInteger.valueOf(turns));
    }

    private Optional<BigInteger> sieve(BigInteger floor) {
        List<BigInteger> wheel = listed.stream().sorted().toList();
        left.sort(Comparator.comparingDouble(PassingSteps::density));
        int[][] remainders = new int[left.size()][];
        BigInteger whole = modulus;
        for (int i = 0; i < left.size(); i++) {
            BigInteger period = BigInteger.valueOf(left.get(i).period());
            remainders[i] = wheel.stream()
                    .mapToInt(number -> number.mod(period).intValue())
                    .toArray();
            whole = Laps.lcm(whole, period);
        }
        long sieved = 0;
        BigInteger end = floor.add(whole);
        for (BigInteger base = floor.subtract(floor.mod(modulus)); base.compareTo(end) <= 0; base = base.add(modulus)) {
            clock.check();
            int[] shifts = remaindersOf(base);
            for (int at = 0; at < wheel.size(); at++) {
                if (suitsAll(remainders, shifts, at) && base.add(wheel.get(at)).compareTo(floor) > 0) {
                    return Optional.of(base.add(wheel.get(at)));
                }
            }
            sieved += wheel.size();
            if (sieved > MOST_SIEVED) {
                throw new NoAnswerException("no step below " + base + " passes the test, and the search has used up its"
                        + " budget of 2,000,000,000 candidates");
            }
        }
        return Optional.empty();
    }

    private int[] remaindersOf(BigInteger number) {
        return left.stream()
                .mapToInt(set -> number.mod(BigInteger.valueOf(set.period())).intValue())
                .toArray();
    }

    private boolean suitsAll(int[][] remainders, int[] shifts, int at) {
        for (int i = 0; i < shifts.length; i++) {
            PassingSteps set = left.get(i);
            int beyond = remainders[i][at] - set.period() + shifts[i];
            if (!set.allowed().get(beyond < 0 ? beyond + set.period() : beyond)) {
                return false;
            }
        }
        return true;
    }
}

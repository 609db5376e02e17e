package rho.internal.model.population;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import rho.internal.cycle.Clock;
import rho.internal.numbers.Numbers;
import rho.internal.purity.Equality;
import rho.spi.Counts;
import rho.spi.PluginException;

/** Every kind that ever appears in a population, numbered, with each one's offspring. */
final class Kinds<K> {
    static final int MOST = 20_000;

    /** The growth of the counts is measured over this many steps, after as many again. */
    private static final int MEASURED_STEPS = 1024;

    private final List<K> kinds;
    private final int[][] offspring;

    private Kinds(List<K> kinds, int[][] offspring) {
        this.kinds = kinds;
        this.offspring = offspring;
    }

    /** Returns nothing if there are too many kinds, or if new ones still appear after some generations. */
    static <K> Optional<Kinds<K>> of(
            Counts<K> first, Function<K, ? extends Collection<K>> rule, long generations, Clock clock) {
        return within(first, rule, generations, clock).filter(kinds -> kinds.offspring.length == kinds.size());
    }

    /** Those that appear within some generations, unless they are too many. They serve only for so many steps. */
    static <K> Optional<Kinds<K>> within(
            Counts<K> first, Function<K, ? extends Collection<K>> rule, long generations, Clock clock) {
        List<K> kinds = new ArrayList<>(first.asMap().keySet());
        Map<K, Integer> numbers = new HashMap<>();
        kinds.forEach(kind -> numbers.put(kind, numbers.size()));
        List<int[]> offspring = new ArrayList<>();
        for (long generation = 0; generation < generations && offspring.size() < kinds.size(); generation++) {
            for (int end = kinds.size(); offspring.size() < end; ) {
                if (kinds.size() > MOST) {
                    return Optional.empty();
                }
                clock.tick();
                K kind = kinds.get(offspring.size());
                requireAValue(kind);
                offspring.add(numbered(rule.apply(kind), kinds, numbers));
            }
        }
        return Optional.of(new Kinds<>(kinds, offspring.toArray(int[][]::new)));
    }

    static void requireAValue(Object kind) {
        Optional<String> identity = Equality.identityPart(kind);
        if (identity.isPresent()) {
            throw new PluginException(
                    "kinds are counted by their equals, and " + identity.get() + " has none: use a record or a list");
        }
    }

    private static <K> int[] numbered(Collection<K> children, List<K> kinds, Map<K, Integer> numbers) {
        int[] numbered = new int[children.size()];
        int at = 0;
        for (K child : children) {
            Integer known = numbers.putIfAbsent(child, kinds.size());
            numbered[at++] = known == null ? kinds.size() : known;
            if (known == null) {
                kinds.add(child);
            }
        }
        return numbered;
    }

    int size() {
        return kinds.size();
    }

    Numbers next(Numbers counts) {
        return counts.next(offspring);
    }

    /** Whether the total of positive counts can never fall, and rises in the step from these. */
    boolean onlyRiseFrom(Numbers counts) {
        return Arrays.stream(offspring).allMatch(children -> children.length > 0)
                && IntStream.range(0, offspring.length)
                        .anyMatch(kind ->
                                offspring[kind].length > 1 && counts.get(kind).signum() > 0);
    }

    Numbers row(Counts<K> counts) {
        Numbers row = Numbers.zeros(size(), counts.modulus());
        for (int kind = 0; kind < size(); kind++) {
            row.set(kind, counts.get(kinds.get(kind)));
        }
        return row;
    }

    Counts<K> counts(Numbers row, Optional<BigInteger> modulus) {
        Map<K, BigInteger> counts = new HashMap<>();
        for (int kind = 0; kind < size(); kind++) {
            counts.put(kinds.get(kind), row.get(kind));
        }
        Counts<K> exact = Counts.of(counts);
        return modulus.map(exact::modulo).orElse(exact);
    }

    /** Counts grow exponentially just if some kind has two offspring that each lead back to it. */
    boolean growExponentially(Clock clock) {
        for (int kind = 0; kind < size(); kind++) {
            clock.check();
            int parent = kind;
            if (offspring[kind].length > 1
                    && Arrays.stream(offspring[kind])
                                    .filter(child -> leadsTo(child, parent))
                                    .count()
                            > 1) {
                return true;
            }
        }
        return false;
    }

    private boolean leadsTo(int ancestor, int wanted) {
        BitSet seen = new BitSet();
        Deque<Integer> pending = new ArrayDeque<>(List.of(ancestor));
        while (!pending.isEmpty() && !seen.get(wanted)) {
            int kind = pending.remove();
            if (!seen.get(kind)) {
                seen.set(kind);
                Arrays.stream(offspring[kind]).forEach(pending::add);
            }
        }
        return seen.get(wanted);
    }

    /** About how many digits the total gains at each step. This sizes the work, and is no part of any answer. */
    double digitsPerStep() {
        double[] shares = new double[size()];
        Arrays.fill(shares, 1);
        double digits = 0;
        for (int step = 0; step < 2 * MEASURED_STEPS; step++) {
            double[] next = new double[size()];
            double total = 0;
            for (int kind = 0; kind < size(); kind++) {
                for (int child : offspring[kind]) {
                    next[child] += shares[kind];
                    total += shares[kind];
                }
            }
            for (int kind = 0; kind < size(); kind++) {
                shares[kind] = next[kind] / total;
            }
            digits += step < MEASURED_STEPS ? 0 : Math.log10(total);
        }
        return digits / MEASURED_STEPS;
    }
}

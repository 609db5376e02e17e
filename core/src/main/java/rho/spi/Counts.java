package rho.spi;

import java.math.BigInteger;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How many there are of each kind: an immutable value, exact at any size or modulo a number. It is the state of a
 * {@linkplain Model#population population}. It is also the effect that adds itself to a load, which makes it a tally, or
 * a vector of sums. A count may be negative.
 *
 * @param <K> a kind, an immutable value
 */
public final class Counts<K> implements Effect<Counts<K>, Counts<K>> {
    /** The parameter {@code modulus}, for a puzzle to declare and to pass to {@link #modulo}. */
    public static final Param<Optional<BigInteger>> MODULUS = Param.optional(
            "modulus", text -> Param.wholeNumber(text, 1), "count modulo this number, which lets far steps be reached");

    private final Map<K, BigInteger> counts;
    private final Optional<BigInteger> modulus;

    /** Takes the map over. */
    private Counts(Map<K, BigInteger> counts, Optional<BigInteger> modulus) {
        modulus.ifPresent(by -> counts.replaceAll((kind, count) -> count.mod(by)));
        counts.values().removeIf(count -> count.signum() == 0);
        this.counts = counts;
        this.modulus = modulus;
    }

    /** Returns none of any kind, which is where a tally starts. */
    public static <K> Counts<K> empty() {
        return of(List.of());
    }

    /** Counts how often each kind appears in a collection. */
    public static <K> Counts<K> of(Collection<? extends K> things) {
        Map<K, BigInteger> counts = new HashMap<>();
        things.forEach(kind -> counts.merge(kind, BigInteger.ONE, BigInteger::add));
        return new Counts<>(counts, Optional.empty());
    }

    /** Takes the count of each kind, which must be a whole number. */
    public static <K> Counts<K> of(Map<? extends K, ? extends Number> numbers) {
        Map<K, BigInteger> counts = new HashMap<>();
        numbers.forEach((kind, count) -> counts.put(kind, whole(count)));
        return new Counts<>(counts, Optional.empty());
    }

    private static BigInteger whole(Number number) {
        return number instanceof BigInteger big ? big : new BigInteger(number.toString());
    }

    /** Returns these counts modulo a number of at least 1. All that follows from them is modulo that number too. */
    public Counts<K> modulo(BigInteger number) {
        return new Counts<>(new HashMap<>(counts), sharedWith(Optional.of(number)));
    }

    /** Returns the modulus, or nothing if the counts are exact. */
    public Optional<BigInteger> modulus() {
        return modulus;
    }

    /** Returns the count of a kind, which is zero if there is none of it. */
    public BigInteger get(K kind) {
        return counts.getOrDefault(kind, BigInteger.ZERO);
    }

    /** Returns the sum of all counts. */
    public BigInteger total() {
        return reduced(counts.values().stream().reduce(BigInteger.ZERO, BigInteger::add));
    }

    /** Returns the sum of each count times its kind's weight, a whole number. Like the counts, it respects the modulus. */
    public BigInteger weightedTotal(Function<? super K, ? extends Number> weight) {
        return reduced(counts.entrySet().stream()
                .map(entry -> entry.getValue().multiply(whole(weight.apply(entry.getKey()))))
                .reduce(BigInteger.ZERO, BigInteger::add));
    }

    private BigInteger reduced(BigInteger total) {
        return modulus.map(total::mod).orElse(total);
    }

    /** Returns the counts that are not zero, in no fixed order. */
    public Map<K, BigInteger> asMap() {
        return Collections.unmodifiableMap(counts);
    }

    /** Counts each thing under another kind, and adds up those that get the same. */
    public <R> Counts<R> map(Function<? super K, ? extends R> kind) {
        return flatMap(old -> List.of(kind.apply(old)));
    }

    <R> Counts<R> flatMap(Function<? super K, ? extends Collection<? extends R>> kinds) {
        Map<R, BigInteger> next = new HashMap<>();
        counts.forEach((old, count) -> kinds.apply(old).forEach(kind -> next.merge(kind, count, BigInteger::add)));
        return new Counts<>(next, modulus);
    }

    /** Adds other counts, kind by kind. */
    public Counts<K> plus(Counts<K> other) {
        Map<K, BigInteger> sums = new HashMap<>(counts);
        other.counts.forEach((kind, count) -> sums.merge(kind, count, BigInteger::add));
        return new Counts<>(sums, sharedWith(other.modulus));
    }

    private Optional<BigInteger> sharedWith(Optional<BigInteger> other) {
        if (modulus.isPresent() && other.isPresent() && !modulus.equals(other)) {
            throw new IllegalArgumentException(
                    "counts modulo " + modulus.get() + " and " + other.get() + " do not mix");
        }
        return modulus.or(() -> other);
    }

    @Override
    public Counts<K> apply(Counts<K> load) {
        return load.plus(this);
    }

    @Override
    public Counts<K> then(Counts<K> next) {
        return plus(next);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Counts<?> that && modulus.equals(that.modulus) && counts.equals(that.counts);
    }

    /** Mixes more than a map does, under which counts that trade places often collide. */
    @Override
    public int hashCode() {
        long sum = 0;
        for (Map.Entry<K, BigInteger> entry : counts.entrySet()) {
            long mixed = (Objects.hashCode(entry.getKey()) + 1L) * 0x9E3779B97F4A7C15L;
            sum += (mixed ^ (mixed >>> 29)) * entry.getValue().hashCode();
        }
        return Long.hashCode(sum);
    }

    /** Lists the counts like a map, with the shortest kinds first, so that equal counts print alike. */
    @Override
    public String toString() {
        Comparator<String> shortestFirst =
                Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());
        return counts.entrySet().stream()
                .sorted(Comparator.comparing(entry -> String.valueOf(entry.getKey()), shortestFirst))
                .map(Object::toString)
                .collect(Collectors.joining(", ", "{", "}"));
    }
}

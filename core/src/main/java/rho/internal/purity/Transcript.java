package rho.internal.purity;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that an object holds at one moment, written out as a list that later changes leave alone. Two objects are alike
 * if their transcripts are equal, whatever their own equals says.
 */
public final class Transcript {
    private final @Nullable Object[] words;
    private final long hash;
    private final long order;
    private final long size;
    private final boolean isWhole;
    private final boolean hasTies;
    private final Optional<String> weakness;

    Transcript(
            @Nullable Object[] words,
            long hash,
            long order,
            long size,
            boolean isWhole,
            boolean hasTies,
            Optional<String> weakness) {
        this.hasTies = hasTies;
        this.words = words;
        this.hash = hash;
        this.order = order;
        this.size = size;
        this.isWhole = isWhole;
        this.weakness = weakness;
    }

    /** The constants are objects that never change. They are named, and not looked into. */
    public static Transcript of(Object root, Predicate<Object> constants) {
        return excerpt(root, constants, Integer.MAX_VALUE);
    }

    /** An excerpt of about so many values. Objects that are alike have equal excerpts. */
    public static Transcript excerpt(Object root, Predicate<Object> constants, int width) {
        return root instanceof Transcript written ? written : new Transcriber(constants, width).transcribe(root);
    }

    public long hash() {
        return hash;
    }

    /** A hash of the order in which the hash tables give their elements. That order is no part of the contents. */
    public long order() {
        return order;
    }

    /** About how many values were read. */
    public long size() {
        return size;
    }

    /** Whether nothing was left out for want of room. */
    public boolean isWhole() {
        return isWhole;
    }

    /** Whether the objects surely differ. Unequal transcripts may only have put a hash table's elements in two orders. */
    public boolean contradicts(Transcript other) {
        return !hasTies && !other.hasTies && !equals(other);
    }

    /** What would have to be assumed of a loop between two such objects, if it is no proof. */
    public Optional<String> weakness() {
        return weakness;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Transcript that && hash == that.hash && Arrays.deepEquals(words, that.words);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash);
    }
}

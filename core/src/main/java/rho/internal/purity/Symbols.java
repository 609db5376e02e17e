package rho.internal.purity;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives a number to each thing that is no row of numbers: an enum, a word, a list whose length changes. Things that are alike get the same. */
final class Symbols {
    /** More values than these are the sign of something that never repeats. */
    private static final long MOST_VALUES = 1 << 20;

    private static final int LARGEST = 1 << 12;

    private final Keeper keeper;
    private final Map<@Nullable Object, Integer> numbers = new HashMap<>();
    private final List<@Nullable Object> things = new ArrayList<>();
    private long values;

    Symbols(Keeper keeper) {
        this.keeper = keeper;
    }

    int numberOf(@Nullable Object thing) {
        Object key = thing == null || thing instanceof Enum || thing instanceof String
                ? thing
                : Transcript.excerpt(new Object[] {thing}, keeper::isPartOfTheRules, LARGEST);
        Integer known = numbers.putIfAbsent(key, things.size());
        if (known != null) {
            return known;
        }
        things.add(thing == null || keeper.isPartOfTheRules(thing) ? thing : keeper.copy(thing));
        values += key instanceof Transcript written
                ? (written.isWhole() ? written.size() : MOST_VALUES)
                : 1 + (thing == null ? 0 : Contents.size(thing));
        return things.size() - 1;
    }

    /** Whether the numbers no longer tell all things apart, or have become too many to keep. */
    boolean isFull() {
        return values >= MOST_VALUES;
    }

    /** Throws {@link ArithmeticException} for a number that nothing has. */
    @Nullable
    Object thingOf(BigInteger number) {
        if (number.signum() < 0 || number.intValueExact() >= things.size()) {
            throw new ArithmeticException("no state had thing " + number);
        }
        Object thing = things.get(number.intValueExact());
        return thing == null || keeper.isPartOfTheRules(thing) ? thing : keeper.copy(thing);
    }
}

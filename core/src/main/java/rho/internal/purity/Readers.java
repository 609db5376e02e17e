package rho.internal.purity;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Shows a live state to a value, a frame or a test. Such a reader may sort or empty what it reads. So its first calls
 * are watched, and later ones ever more seldom. Once one has changed a state, all of them get copies.
 */
public final class Readers {
    private static final int CLOSELY_WATCHED = 8;

    private final Keeper keeper;
    private final boolean change;

    /** The calls so far, by the reader's class. Threads may lose some of the count, which decides only when to watch. */
    private final Map<Class<?>, long[]> calls = new ConcurrentHashMap<>();

    Readers(Keeper keeper, boolean change) {
        this.keeper = keeper;
        this.change = change;
    }

    /** Whether a call with some number is one to watch. */
    static boolean isWatched(long call) {
        return call <= CLOSELY_WATCHED || Long.bitCount(call) == 1;
    }

    public <S, R> Function<S, R> guarded(Function<S, R> reader) {
        if (!keeper.isLive()) {
            return reader;
        }
        long[] count = countOf(reader);
        return state -> read(state, reader, isWatched(++count[0]));
    }

    public <S> Predicate<? super S> guardedTest(Predicate<? super S> test) {
        if (!keeper.isLive()) {
            return test;
        }
        long[] count = countOf(test);
        boolean isPlain = !change && !keeper.hasFields();
        return (S state) -> {
            boolean watches = isWatched(++count[0]);
            return (isPlain && !watches) ? test.test(state) : read(state, test::test, watches);
        };
    }

    private long[] countOf(Object reader) {
        return calls.computeIfAbsent(reader.getClass(), any -> new long[1]);
    }

    private <S, R> R read(S state, Function<S, R> reader, boolean watches) {
        if (change && keeper.hasFields()) {
            Kept<S> before = keeper.keep(state);
            R reading = keeper.turns().whileReading(state, reader);
            R kept = reading == null ? reading : keeper.copy(reading);
            before.restore();
            return kept;
        } else if (change) {
            return reader.apply(keeper.copy(state));
        }
        Transcript before = watches ? keeper.excerpt(state) : null;
        R reading = keeper.turns().whileReading(state, reader);
        if (before != null && before.contradicts(keeper.excerpt(state))) {
            throw new StartOver("a reader changes the state", Ways::withReadersThatChange);
        }
        return reading;
    }
}

package rho.internal.purity;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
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

    /** Tests the states of some steps in turn. It returns the first step that passes, or the one after the last. */
    public interface Scan<S> {
        long of(long first, long last, Predicate<? super S> test);
    }

    /** A scan with a guarded test. Between two calls that are watched, it uses the bare test, which keeps its loop tight. */
    public <S> LongBinaryOperator guardedScan(Scan<S> scan, Predicate<? super S> test) {
        if (!keeper.isLive()) {
            return (first, last) -> scan.of(first, last, test);
        }
        long[] count = countOf(test);
        Predicate<S> guarded = state -> read(state, test::test, isWatched(++count[0]));
        if (change || keeper.hasFields()) {
            return (first, last) -> scan.of(first, last, guarded);
        }
        return (first, last) -> {
            long step = first;
            while (step <= last) {
                long calls = count[0];
                long unwatched = isWatched(calls + 1) ? 0 : 2 * Long.highestOneBit(calls) - calls - 1;
                long end = step + Math.min(last - step, Math.max(0, unwatched - 1));
                long found = scan.of(step, end, unwatched == 0 ? guarded : test);
                count[0] = calls + Math.min(found, end) - step + 1;
                if (found <= end) {
                    return found;
                }
                step = found;
            }
            return step;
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

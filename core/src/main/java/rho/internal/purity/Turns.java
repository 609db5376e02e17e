package rho.internal.purity;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rho.spi.Problem;

/**
 * A puzzle has only one set of fields. Where they are part of the state, calls take turns, and so do the walks that a
 * call uses: each saves its state when another needs the fields. For any other puzzle, this does nothing.
 */
public final class Turns {
    /** One who steps the puzzle. */
    public interface Taker {
        /** Saves what is needed to go on later. */
        void park();
    }

    private static final long MILLIS_BETWEEN_CHECKS = 20;

    private final Keeper keeper;
    private final ReentrantLock lock = new ReentrantLock();
    private @Nullable Taker current;

    /** The state that a test is reading, whose walk is in the middle of a stretch. */
    private @Nullable Object beingRead;

    private long calls;

    /** The fields as the last call left them, if that call is watched. */
    private @Nullable Transcript left;

    Turns(Keeper keeper) {
        this.keeper = keeper;
    }

    /** Gives the fields to a taker, or to one who keeps nothing in them. */
    @SuppressWarnings("ReferenceEquality")
    public void giveTo(@Nullable Taker next) {
        if (keeper.hasFields() && current != next) {
            Taker last = current;
            current = next;
            if (last != null) {
                last.park();
            }
        }
    }

    /** Whether the fields are part of the state, and a call may have moved them on. */
    public boolean hasBegun() {
        return calls > 0;
    }

    /** Begins a call, and returns what ends it. While another thread has the turn, it runs a check now and then. */
    public Runnable begin(Runnable check) {
        if (!keeper.hasFields()) {
            return () -> {};
        }
        await(check);
        try {
            Runnable end = beingRead != null ? interrupt(beingRead) : lock.getHoldCount() == 1 ? watch() : () -> {};
            return () -> {
                try {
                    end.run();
                } finally {
                    lock.unlock();
                }
            };
        } catch (RuntimeException | Error e) {
            lock.unlock();
            throw e;
        }
    }

    private void await(Runnable check) {
        try {
            while (!lock.tryLock(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS)) {
                check.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            check.run();
            lock.lock();
        }
    }

    /** A call from within a test leaves all as it found it. */
    private Runnable interrupt(Object state) {
        Kept<Object> before = keeper.keep(state);
        Taker outer = current;
        current = null;
        beingRead = null;
        return () -> {
            giveTo(null);
            before.restore();
            current = outer;
            beingRead = state;
        };
    }

    private Runnable watch() {
        Transcript before = left;
        left = null;
        if (before != null && before.contradicts(keeper.excerpt(""))) {
            throw Mistakes.failure(new Problem(
                    "a question changes a field that the steps change too, between two calls of the run",
                    "set it before the first call, or make it a parameter and use run.with"));
        }
        return () -> left = Readers.isWatched(++calls) ? keeper.excerpt("") : null;
    }

    <S, R> R whileReading(S state, Function<S, R> reader) {
        if (!keeper.hasFields()) {
            return reader.apply(state);
        }
        Object outer = beingRead;
        beingRead = state;
        try {
            return reader.apply(state);
        } finally {
            beingRead = outer;
        }
    }
}

package rho.internal.model.inplace;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Walk;
import rho.internal.purity.Contents;
import rho.internal.purity.Equality;
import rho.internal.purity.Mistakes;
import rho.internal.purity.Snapshot;

/**
 * One state that moves forward. To go back, it starts again from the input, or from a copy.
 *
 * <p>A run that only goes forward makes no copy. One that has gone back may well do so again, so on its way it leaves a
 * copy half way, another half way from there, and so on:
 *
 * <pre>
 * start . . . . . . . o . . . o . o o step
 * </pre>
 */
final class InPlaceWalk<M> implements Walk<M> {
    /** Fewer steps than this are not worth a copy. */
    private static final int SHORT = 32;

    private static final int MOST_COPIES = 32;
    private static final int SMALL = 4096;

    /** For this many stretches of steps after a first copy, rho sees that its original stays as it is. */
    private static final int COPY_TESTS = 8;

    /** A copy, and what it held when it was made. */
    private record Checkpoint<M>(M state, Snapshot contents) {}

    private final InPlaceModel<M> model;
    private final Supplier<M> start;
    private final Clock clock;
    private final TreeMap<Long, Checkpoint<M>> checkpoints = new TreeMap<>();
    private @Nullable M state;

    /** What the state was copied from, while that is being watched. */
    private Optional<M> original = Optional.empty();

    private int copyTests;
    private long copies;
    private long position;
    private long walked;

    /** {@code start} makes a new state at step 0. */
    InPlaceWalk(InPlaceModel<M> model, Optional<M> first, Supplier<M> start, Clock clock) {
        this.model = model;
        this.state = first.orElse(null);
        this.start = start;
        this.clock = clock;
    }

    @Override
    public M at(long step) {
        M current = state;
        if (current != null && step >= position) {
            return advance(current, step);
        }
        current = restart(step);
        while (model.copier().isPresent() && step - position > SHORT && hasRoomForACopy(current)) {
            M copy = copyOf(advance(current, position + (step - position) / 2));
            checkpoints.put(position, new Checkpoint<>(copy, Snapshot.ofState(copy)));
        }
        return advance(current, step);
    }

    private M restart(long step) {
        state = null; // The heap may not hold two.
        checkpoints.tailMap(step, false).clear();
        Map.Entry<Long, Checkpoint<M>> latest = checkpoints.lastEntry();
        if (latest != null && latest.getValue().contents().hasChanged()) {
            throw Mistakes.failure(Mistakes.sharedCopy());
        }
        position = latest == null ? 0 : latest.getKey();
        M restarted = latest == null ? start.get() : copyOf(latest.getValue().state());
        state = restarted;
        return restarted;
    }

    /** The heap in use counts garbage too, so a small state is copied whatever that shows. */
    private boolean hasRoomForACopy(M current) {
        if (checkpoints.size() >= MOST_COPIES) {
            checkpoints.remove(checkpoints.higherKey(checkpoints.firstKey()));
        }
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 4 || Contents.size(current) < SMALL;
    }

    private M copyOf(M original) {
        M copy = model.copy(original).orElseThrow();
        if (++copies <= COPY_TESTS || Long.bitCount(copies) == 1) {
            Mistakes.refuse(Equality.unlessAlike(original, copy));
        }
        return copy;
    }

    private M advance(M current, long step) {
        advance(current, step, null);
        return current;
    }

    @Override
    public long scan(long first, long last, Predicate<? super M> test) {
        if (first > last) {
            return first;
        }
        M current = at(first);
        return test.test(current) || advance(current, last, test) ? position : last + 1;
    }

    /** Goes on to a step, unless an earlier one passes a test. Returns whether one has passed. */
    private boolean advance(M current, long step, @Nullable Predicate<? super M> test) {
        while (position < step) {
            int count = (int) Math.min(step - position, clock.stride());
            state = null; // A step that throws leaves it half changed.
            Optional<Snapshot> before = original.map(Snapshot::ofState);
            int failed = test == null
                    ? run(model.advance(), current, count)
                    : runUntil(test, model.advance(), current, count);
            original = before.isPresent() && ++copyTests < COPY_TESTS ? original : Optional.empty();
            if (before.isPresent() && before.get().hasChanged()) {
                throw Mistakes.failure(Mistakes.sharedCopy());
            }
            int taken = Math.min(failed + 1, count);
            state = current;
            position += taken;
            walked = Math.max(walked, position);
            clock.tick(taken);
            if (failed < count) {
                return true;
            }
        }
        return false;
    }

    /** The hot loop, which does nothing but step. */
    private static <M> int run(Consumer<M> advance, M state, int count) {
        for (int i = 0; i < count; i++) {
            advance.accept(state);
        }
        return count;
    }

    /** The same for a question. Returns how many steps have failed the test. */
    private static <M> int runUntil(Predicate<? super M> test, Consumer<M> advance, M state, int count) {
        for (int i = 0; i < count; i++) {
            advance.accept(state);
            if (test.test(state)) {
                return i;
            }
        }
        return count;
    }

    @Override
    public long walked() {
        return walked;
    }

    @Override
    public <R> Supplier<R> readLater(M element, Function<M, R> reader) {
        R reading = reader.apply(element);
        return () -> reading;
    }

    @Override
    public void handOver() {
        M given = state;
        state = null;
        if (given != null && model.copier().isPresent()) {
            state = copyOf(given);
            mustLeaveAlone(given);
        }
    }

    /** A value may be the state, a part of it or a view of it. Where it cannot be copied, the state is given up. */
    @Override
    public Object detached(Object value) {
        if (isFixed(value)) {
            return value;
        } else if (value instanceof long[] longs) {
            return longs.clone();
        } else if (value instanceof int[] ints) {
            return ints.clone();
        }
        // Nobody can cast to the JDK's hidden classes, so an ArrayList may stand in for those too.
        Class<?> type = value.getClass();
        boolean replaceable =
                type == ArrayList.class || (type.getClassLoader() == null && !Modifier.isPublic(type.getModifiers()));
        if (replaceable && value instanceof List<?> list && list.stream().allMatch(InPlaceWalk::isFixed)) {
            return new ArrayList<>(list);
        }
        handOver();
        return value;
    }

    private static boolean isFixed(@Nullable Object value) {
        return value == null
                || Contents.isConstant(value)
                || !Snapshot.ofState(value).canChange();
    }

    void mustLeaveAlone(M copied) {
        original = copyTests < COPY_TESTS ? Optional.of(copied) : Optional.empty();
    }

    @Override
    public Walk<M> another() {
        return new InPlaceWalk<>(model, Optional.empty(), start, clock);
    }
}

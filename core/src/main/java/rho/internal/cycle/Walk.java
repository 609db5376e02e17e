package rho.internal.cycle;

import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/** A run by plain steps, without any shortcut. */
public interface Walk<T> {
    /** The element at a step. A live one holds only until the next call. */
    T at(long step);

    /**
     * Shows a test the elements from one step to another, both included, and runs no step beyond the first that passes.
     * Returns that step, or else the one after the last.
     */
    default long scan(long first, long last, Predicate<? super T> test) {
        long step = first;
        while (step <= last && !test.test(at(step))) {
            step++;
        }
        return step;
    }

    /** The last step that has been run. */
    long walked();

    /** Whether an element holds only until the next call. */
    default boolean isLive() {
        return false;
    }

    /** The puzzle's fields that are part of the latest element, by their names. */
    default Map<String, Object> fields() {
        return Map.of();
    }

    /** Leaves the element that {@link #at} last returned to the caller, and never changes it again. */
    default void handOver() {}

    /** The element at a step, for the caller to keep, or to step on its own. */
    default T take(long step) {
        T element = at(step);
        handOver();
        return element;
    }

    /** The same run, with a place of its own. */
    default Walk<T> another() {
        return this;
    }

    default <R> Walk<R> map(Function<T, R> function) {
        return view(function, this::walked);
    }

    /** This walk, as if it had gone no further than a step. */
    default Walk<T> upTo(long step) {
        return view(Function.identity(), () -> step);
    }

    private <R> Walk<R> view(Function<T, R> function, LongSupplier walked) {
        Walk<T> whole = this;
        return new Walk<>() {
            @Override
            public R at(long step) {
                return function.apply(whole.at(step));
            }

            @Override
            public void handOver() {
                whole.handOver();
            }

            @Override
            public long walked() {
                return walked.getAsLong();
            }

            @Override
            public boolean isLive() {
                return whole.isLive();
            }

            @Override
            public Map<String, Object> fields() {
                return whole.fields();
            }
        };
    }

    static <T> Walk<T> of(LongFunction<T> at, LongSupplier walked) {
        return new Walk<>() {
            @Override
            public T at(long step) {
                return at.apply(step);
            }

            @Override
            public long walked() {
                return walked.getAsLong();
            }
        };
    }
}

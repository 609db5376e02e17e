package rho.internal.cycle;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;

/** A whole run, with its shortcut to a far step. It computes only what is asked, and is for one thread at a time. */
public interface Orbit<S> {
    /** Walks no further than the step, and not that far if a shortcut shows on the way. */
    WithProof<S> state(BigInteger step);

    /** The states without their proofs, for one who looks up many. It is quicker once the loop is known. */
    default LongFunction<S> states() {
        return step -> state(BigInteger.valueOf(step)).value();
    }

    /**
     * Works toward a step, for about so many steps in all. Returns true if {@link #state} need not walk beyond those, as it
     * never must under a shortcut that needs no loop.
     */
    default boolean reaches(BigInteger step, long limit) {
        return true;
    }

    /** The furthest step that has been come to. */
    default BigInteger reached() {
        return BigInteger.valueOf(walk().walked());
    }

    /** The puzzle's value at a step, which may be known where the state is not. */
    default WithProof<Object> value(BigInteger step, Function<S, Object> value) {
        return state(step).map(value);
    }

    /** The loop, if it is known or shows without walking past a step. */
    Optional<Loop> loopWithin(long limit);

    /** The same, with its earliest start and its smallest period, which may take more work. */
    default Optional<Loop> leastLoopWithin(long limit) {
        return loopWithin(limit);
    }

    /** The earliest and shortest loop, as a user is shown it, however far off it is. */
    Loop loop();

    /** The loop, if it shows within a budget. */
    default Optional<Loop> loopWithin(Budget budget) {
        Optional<Loop> loop = Optional.empty();
        while (loop.isEmpty() && !budget.isSpent()) {
            loop = loopWithin(budget.nextStretch(walk()));
        }
        return loop;
    }

    /**
     * The first step that passes a test, or that there is none, if the model has a shortcut for that test and can take it
     * now. Every step up to {@code failed} is known to fail.
     */
    default Optional<WithProof<Optional<BigInteger>>> first(Object test, long failed, Clock clock) {
        return Optional.empty();
    }

    /** The same run by plain steps. */
    Walk<S> walk();

    /** The orbits of the independent parts, if the puzzle has such. */
    default List<? extends Orbit<?>> parts() {
        return List.of();
    }
}

package rho.spi;

import java.math.BigInteger;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import rho.grid.Grid;

/**
 * What a question may ask. Nothing is computed until it is asked for, and the answer's evidence is the weakest of all
 * that was. Only rho implements this, and it may gain methods.
 *
 * @param <S> the puzzle's state
 */
public interface Run<S> {
    /** Returns the state at a step. */
    S state(BigInteger step);

    /** Returns the state at a step. */
    default S state(long step) {
        return state(BigInteger.valueOf(step));
    }

    /** Returns the states from one step to another, both included. Each is computed when the stream needs it. */
    default Stream<S> states(long first, long last) {
        return LongStream.rangeClosed(first, last).mapToObj(this::state);
    }

    /** Returns the value at a step. */
    Object value(BigInteger step);

    /** Returns the value at a step. */
    default Object value(long step) {
        return value(BigInteger.valueOf(step));
    }

    /** Returns the frame at a step. */
    Grid frame(BigInteger step);

    /** Returns the frame at a step. */
    default Grid frame(long step) {
        return frame(BigInteger.valueOf(step));
    }

    /** Returns the loop that the run ends in. */
    Cycle cycle();

    /**
     * Returns the first step at which a frame detector finds a picture. A frame detector that the user chose takes the
     * place of the one named here. Without a picture, the question has no answer.
     */
    BigInteger find(String detector);

    /**
     * Returns the first step whose state passes a test. If the run loops without one, the question has no answer. Any
     * test is tried step after step, but {@link Parts#all(Predicate)}, {@link Shifted#atLeast} and
     * {@link Shifted#atMost} skip ahead.
     */
    BigInteger first(Predicate<? super S> test);

    /** As {@link #first(Predicate)}, for the steps from a given one on. */
    BigInteger first(BigInteger from, Predicate<? super S> test);

    /** Tells whether any step passes a test. It searches as {@link #first} does, and "no" is proved. */
    boolean ever(Predicate<? super S> test);

    /** Returns the first step, from 1 on, that passes a test of the state before it and its own, in that order. */
    BigInteger firstWithPrevious(BiPredicate<? super S, ? super S> test);

    /** Returns the first step whose key, an immutable value, is that of an earlier step. All keys so far are kept. */
    BigInteger firstRepeat(Function<? super S, ?> key);

    /**
     * Returns the first step that {@linkplain Spec#halts has halted}, or whose next state is the same. If the run is proved
     * to go on for ever, the question has no answer.
     */
    BigInteger end();

    /**
     * Adds up the values, which must be whole numbers, from one step to another, both included. If the whole state
     * repeats, this is done by laps, and otherwise step by step.
     */
    BigInteger sum(BigInteger first, BigInteger last);

    /** Adds up the values from one step to another, both included. */
    default BigInteger sum(long first, long last) {
        return sum(BigInteger.valueOf(first), BigInteger.valueOf(last));
    }

    /**
     * Returns the value at a step from a pattern in the first values: after a tail, a polynomial in the laps of some
     * period, of degree 4 at most. The answer is always {@linkplain Evidence#OBSERVED observed}.
     */
    BigInteger extrapolate(BigInteger step);

    /** Returns the value at a step from a pattern in the first values. */
    default BigInteger extrapolate(long step) {
        return extrapolate(BigInteger.valueOf(step));
    }

    /**
     * Returns the run that has a given state for its step 0. What it uses counts for this question. Fields that steps
     * change start as they were at that state's step, or for a state of your own, at the step that was last asked for.
     */
    Run<S> from(S state);

    /**
     * Returns the run from the input, parsed again with one parameter changed. What it uses counts for this question.
     *
     * @param value as a user would type it, or of the parameter's own type: {@code run.with(SIZE, 9)}
     */
    Run<S> with(Param<?> param, Object value);

    /**
     * Makes the answer {@linkplain Evidence#OBSERVED observed}, and says why. Call this if the question relies on
     * something that rho has not shown, such as a pattern of your own.
     */
    void assume(String why);

    /** Returns the value of a declared parameter. */
    <T> T get(Param<T> param);
}

package rho.spi;

import java.math.BigInteger;
import java.util.function.Predicate;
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

    /** Returns the first step whose state passes a test. If the run loops without one, the question has no answer. */
    BigInteger first(Predicate<? super S> test);

    /** Returns the value of a declared parameter. */
    <T> T get(Param<T> param);
}

package rho.internal.model.shape;

import java.math.BigInteger;
import java.util.Optional;
import rho.internal.cycle.FarStep;
import rho.spi.Explanation;

/**
 * What one lap of a shape does to the load that the state carries.
 *
 * @param <S> the whole state
 */
public interface LapEffect<S> {
    /** The state whole laps after one at the lap's start. */
    S repeat(S state, BigInteger laps);

    /** Whether {@link #repeat} is right from any step of the lap, and not only from its start. */
    default boolean holdsAnywhere() {
        return false;
    }

    /** What a lap adds to an offset. */
    default BigInteger gain() {
        return BigInteger.ZERO;
    }

    /** After how many laps the load of a state, once settled, is again as it was, if that is known. */
    Optional<BigInteger> lapsToReturn(S state);

    /** After so many laps at most, the load is one that returns. */
    default int lapsToSettle() {
        return 0;
    }

    /** Says what a lap does. */
    void explain(Explanation working);

    /** Says how the load at a far step follows from that of a state that was run. */
    void explain(Explanation working, FarStep far, S near);
}

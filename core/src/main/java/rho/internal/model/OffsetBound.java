package rho.internal.model;

import java.math.BigInteger;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A test that an offset has reached a bound. The engine can then skip whole laps.
 *
 * @param direction 1 if the offset must be at least the bound, and -1 if at most
 */
public record OffsetBound<S>(Function<S, BigInteger> offset, BigInteger bound, int direction) implements Predicate<S> {
    /** How far an offset has yet to go. */
    public BigInteger distance(S state) {
        return toward(bound.subtract(offset.apply(state)));
    }

    /** A change of the offset, as progress toward the bound. */
    public BigInteger toward(BigInteger change) {
        return direction > 0 ? change : change.negate();
    }

    @Override
    public boolean test(S state) {
        return distance(state).signum() <= 0;
    }
}

package rho.spi;

import java.math.BigInteger;

/**
 * A puzzle with a closed form for any step, such as motion in a straight line. The form is compared with the first
 * steps, and trusted from then on.
 *
 * @param <S> the state
 */
public interface Jump<S> extends Puzzle<S> {
    /**
     * Returns the state {@code steps} steps after {@code start}. The number may have thousands of digits.
     */
    S jump(S start, BigInteger steps);
}

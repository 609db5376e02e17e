package rho.spi;

import java.math.BigInteger;

/**
 * The state of a {@link Drift}.
 *
 * @param shape what repeats
 * @param offset what grows: a position, a height or a running total
 * @param <K> the shape's type
 */
public record Shifted<K>(K shape, BigInteger offset) {
    /** Takes a small offset. */
    public Shifted(K shape, long offset) {
        this(shape, BigInteger.valueOf(offset));
    }
}

package rho.spi;

import java.math.BigInteger;
import java.util.function.Predicate;
import rho.internal.model.shape.OffsetBound;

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

    /** Returns the test that the offset is at least a number. Given to {@link Run#first}, it is solved by laps. */
    public static Predicate<Shifted<?>> atLeast(BigInteger offset) {
        return new OffsetBound<>(Shifted::offset, offset, 1);
    }

    /** Returns the test that the offset is at most a number. Given to {@link Run#first}, it is solved by laps. */
    public static Predicate<Shifted<?>> atMost(BigInteger offset) {
        return new OffsetBound<>(Shifted::offset, offset, -1);
    }
}

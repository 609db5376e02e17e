package rho.internal.cycle;

import java.math.BigInteger;
import java.util.Optional;

/** The values that can be added up, and watched for a pattern. */
public final class WholeNumbers {
    private WholeNumbers() {}

    public static Optional<BigInteger> of(Object value) {
        if (value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return Optional.of(BigInteger.valueOf(((Number) value).longValue()));
        }
        return value instanceof BigInteger number ? Optional.of(number) : Optional.empty();
    }

    /** A number in the type of a puzzle's own value, if it fits that. */
    static Object like(Object own, BigInteger number) {
        if (own instanceof Long && number.bitLength() < Long.SIZE) {
            return number.longValue();
        }
        return own instanceof Integer && number.bitLength() < Integer.SIZE ? (Object) number.intValue() : number;
    }
}

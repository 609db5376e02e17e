package rho.internal.detect;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The numbers that stand for the remainders of a modulus: as many as the modulus, from the lowest up. */
record Remainders(BigInteger modulus, BigInteger lowest) {

    /** The range in which an {@code int} or a {@code long} overflows. */
    static Remainders aroundZero(BigInteger modulus) {
        return new Remainders(modulus, modulus.shiftRight(1).negate());
    }

    /** The first usual range that holds all the values: from 0, from 1, around 0, or up to 0. */
    static Optional<Remainders> holding(List<BigInteger> values, BigInteger modulus) {
        BigInteger least = Collections.min(values);
        BigInteger most = Collections.max(values);
        return Stream.of(
                        new Remainders(modulus, BigInteger.ZERO),
                        new Remainders(modulus, BigInteger.ONE),
                        aroundZero(modulus),
                        new Remainders(modulus, BigInteger.ONE.subtract(modulus)))
                .filter(range -> range.holds(least) && range.holds(most))
                .findFirst();
    }

    boolean holds(BigInteger number) {
        return number.compareTo(lowest) >= 0 && number.compareTo(lowest.add(modulus)) < 0;
    }

    BigInteger of(BigInteger number) {
        return number.subtract(lowest).mod(modulus).add(lowest);
    }

    @Override
    public String toString() {
        return "modulo " + modulus + (lowest.signum() == 0 ? "" : ", from " + lowest + " up");
    }
}

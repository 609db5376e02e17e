package rho.internal.numbers;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A mutable row of numbers, exact or modulo a number: a count for each kind, a row of a matrix, or the coefficients of a polynomial. */
public interface Numbers {
    static Numbers zeros(int size, Optional<BigInteger> modulus) {
        return modulus.isPresent() && modulus.get().bitLength() <= LongNumbers.MODULUS_BITS
                ? new LongNumbers(size, modulus.get().longValue())
                : new BigNumbers(size, modulus);
    }

    /** A row of zeros with the same modulus. */
    Numbers zeros(int size);

    int size();

    BigInteger get(int index);

    void set(int index, BigInteger number);

    /** Adds a multiple of the first {@code length} numbers of another row to those from an index on. */
    void addScaled(int from, Numbers other, int length, BigInteger factor);

    /** The sum of the products of the first {@code length} numbers of another row with those from an index on. */
    BigInteger dot(int from, Numbers other, int length);

    /** The counts one step later. The offspring of the last kinds may be missing, if there are none of those. */
    Numbers next(int[][] offspring);

    default boolean isZero() {
        return IntStream.range(0, size()).allMatch(i -> get(i).signum() == 0);
    }

    /** The product with another polynomial, and with a power of x. */
    default Numbers times(Numbers other, int power) {
        Numbers product = zeros(size() + other.size() - 1 + power);
        for (int i = 0; i < size(); i++) {
            product.addScaled(i + power, other, other.size(), get(i));
        }
        return product;
    }

    /** A copy of the first numbers. */
    default Numbers first(int length) {
        Numbers copy = zeros(length);
        copy.addScaled(0, this, Math.min(length, size()), BigInteger.ONE);
        return copy;
    }

    static Numbers of(List<BigInteger> numbers, Optional<BigInteger> modulus) {
        Numbers row = zeros(numbers.size(), modulus);
        for (int i = 0; i < row.size(); i++) {
            row.set(i, numbers.get(i));
        }
        return row;
    }

    default List<BigInteger> toList() {
        return IntStream.range(0, size()).mapToObj(this::get).toList();
    }

    /** The remainder of this polynomial by one whose last coefficient is 1. This one is used up. */
    default Numbers remainder(Numbers divisor, Runnable check) {
        int degree = divisor.size() - 1;
        for (int top = size() - 1; top >= degree; top--) {
            check.run();
            addScaled(top - degree, divisor, degree, get(top).negate());
        }
        return first(degree);
    }
}

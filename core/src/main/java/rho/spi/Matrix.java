package rho.spi;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rho.internal.numbers.Numbers;

/**
 * The effect of a square matrix on a list of numbers, exact or modulo a number. Number i becomes the sum of row i's
 * entries, each times the number in its place. Nothing in it overflows.
 */
public final class Matrix implements Effect<List<BigInteger>, Matrix> {
    private static final int MOST_DIGITS = 4_000_000;

    private final List<Numbers> rows;
    private final Optional<BigInteger> modulus;

    private Matrix(List<Numbers> rows, Optional<BigInteger> modulus) {
        this.rows = rows;
        this.modulus = modulus;
    }

    /** Takes the rows, each as long as there are rows. */
    public static Matrix of(List<long[]> rows) {
        for (int i = 0; i < rows.size(); i++) {
            if (rows.get(i).length != rows.size()) {
                throw new IllegalArgumentException("a matrix must be square, but row " + (i + 1) + " of " + rows.size()
                        + " has " + rows.get(i).length + " numbers");
            }
        }
        return new Matrix(
                rows.stream()
                        .map(row -> Numbers.of(vector(row), Optional.empty()))
                        .toList(),
                Optional.empty());
    }

    /** Takes the rows, each as long as there are rows. */
    public static Matrix of(long[]... rows) {
        return of(List.of(rows));
    }

    /** Returns some numbers as a load for a matrix. */
    public static List<BigInteger> vector(long... numbers) {
        return Arrays.stream(numbers).mapToObj(BigInteger::valueOf).toList();
    }

    /** Returns this matrix modulo a number of at least 1, prime or not. Its results are remainders too. */
    public Matrix modulo(BigInteger number) {
        if (number.signum() < 1) {
            throw new IllegalArgumentException("a modulus must be at least 1, not " + number);
        }
        requireModulus(modulus.map(own -> number));
        return new Matrix(
                rows.stream()
                        .map(row -> Numbers.of(row.toList(), Optional.of(number)))
                        .toList(),
                Optional.of(number));
    }

    /** Returns this matrix modulo a number of at least 1, prime or not. Its results are remainders too. */
    public Matrix modulo(long number) {
        return modulo(BigInteger.valueOf(number));
    }

    @Override
    public List<BigInteger> apply(List<BigInteger> load) {
        requireSize(load.size());
        Numbers numbers = Numbers.of(load, modulus);
        return rows.stream().map(row -> row.dot(0, numbers, load.size())).toList();
    }

    @Override
    public Matrix then(Matrix next) {
        requireSize(next.rows.size());
        requireModulus(next.modulus);
        if (modulus.isEmpty() && digits() + next.digits() > MOST_DIGITS) {
            throw new InputException(
                    "the exact matrix for that step would have more than 4,000,000 digits: work modulo a number, with Matrix.modulo");
        }
        return new Matrix(next.rows.stream().map(this::rowsWeightedBy).toList(), modulus);
    }

    private Numbers rowsWeightedBy(Numbers weights) {
        Numbers sum = weights.zeros(rows.size());
        for (int i = 0; i < rows.size(); i++) {
            if (weights.get(i).signum() != 0) {
                sum.addScaled(0, rows.get(i), rows.size(), weights.get(i));
            }
        }
        return sum;
    }

    private double digits() {
        return Math.log10(2)
                * entries().stream()
                        .flatMap(List::stream)
                        .mapToLong(BigInteger::bitLength)
                        .sum();
    }

    private void requireSize(int size) {
        if (size != rows.size()) {
            throw new IllegalArgumentException(
                    "a matrix of " + rows.size() + " rows does not fit " + size + " numbers");
        }
    }

    private void requireModulus(Optional<BigInteger> other) {
        if (!other.equals(modulus)) {
            throw new IllegalArgumentException("matrices with different moduli do not mix");
        }
    }

    private List<List<BigInteger>> entries() {
        return rows.stream().map(Numbers::toList).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Matrix that
                && modulus.equals(that.modulus)
                && entries().equals(that.entries());
    }

    @Override
    public int hashCode() {
        return entries().hashCode();
    }

    @Override
    public String toString() {
        return entries() + modulus.map(number -> " modulo " + number).orElse("");
    }
}

package rho.internal.detect;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Gaussian elimination modulo any number. Where it cannot divide, it replaces the pivot by a greatest common divisor, so
 * the modulus need not be prime. A row has its entries, and then how much of each row that was added is in it.
 */
final class Elimination {
    private final BigInteger modulus;
    private final BigInteger highestRemainder;
    private final int size;

    /** Row i is zero before place i, and has a divisor of the modulus there. */
    private final BigInteger[][] pivots;

    private Elimination(int size, BigInteger modulus) {
        this.modulus = modulus;
        this.highestRemainder = modulus.subtract(BigInteger.ONE);
        this.size = size;
        this.pivots = new BigInteger[size][];
        Arrays.setAll(pivots, place -> rowWith(place, modulus));
    }

    /**
     * The fewest coefficients that give each term from those before it, the latest first. Of 2k + 1 terms, k coefficients
     * at most. If the terms go on by any recurrence of that order, they also go on by this one.
     */
    static Optional<List<BigInteger>> shortestRecurrence(List<BigInteger> terms, BigInteger modulus) {
        int size = (terms.size() + 1) / 2;
        Elimination rows = new Elimination(size, modulus);
        for (int order = 0; order < size; order++) {
            BigInteger[] row = rows.rowWith(size + order, BigInteger.ONE);
            System.arraycopy(terms.toArray(BigInteger[]::new), order, row, 0, size);
            Optional<BigInteger[]> cancelled = rows.cancelOrAdd(row);
            if (cancelled.isPresent()) {
                List<BigInteger> coefficients = new ArrayList<>();
                for (int back = 1; back <= order; back++) {
                    coefficients.add(cancelled.get()[size + order - back].negate());
                }
                return Optional.of(coefficients);
            }
        }
        return Optional.empty();
    }

    private BigInteger[] rowWith(int place, BigInteger entry) {
        BigInteger[] row = new BigInteger[2 * size];
        Arrays.fill(row, BigInteger.ZERO);
        row[place] = entry;
        return row;
    }

    /** What is left of a row if the earlier ones cancel all its entries. If they do not, it joins them. */
    private Optional<BigInteger[]> cancelOrAdd(BigInteger[] added) {
        BigInteger[] row = added;
        boolean isNew = false;
        for (int place = 0; place < size; place++) {
            if (row[place].signum() != 0) {
                BigInteger[] pivot = pivots[place];
                BigInteger divisor = pivot[place].gcd(row[place]);
                BigInteger ofPivot = pivot[place].divide(divisor);
                BigInteger ofRow = row[place].divide(divisor);
                if (!ofPivot.equals(BigInteger.ONE)) {
                    BigInteger inverse = ofRow.modInverse(ofPivot);
                    BigInteger rest = BigInteger.ONE.subtract(inverse.multiply(ofRow));
                    pivots[place] = sum(inverse, row, rest.divide(ofPivot), pivot);
                    isNew = true;
                }
                row = sum(ofPivot, row, ofRow.negate(), pivot);
            }
        }
        return isNew ? Optional.empty() : Optional.of(row);
    }

    private BigInteger[] sum(BigInteger times, BigInteger[] row, BigInteger otherTimes, BigInteger[] other) {
        BigInteger[] sum = new BigInteger[row.length];
        Arrays.setAll(sum, i -> remainder(times.multiply(row[i]).add(otherTimes.multiply(other[i]))));
        return sum;
    }

    /** Nearly all the time goes into this division, which a power of two does without. */
    private BigInteger remainder(BigInteger number) {
        return modulus.bitCount() == 1 ? number.and(highestRemainder) : number.mod(modulus);
    }
}

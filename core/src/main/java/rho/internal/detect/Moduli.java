package rho.internal.detect;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Works out which moduli are worth a try. Write the differences from step to step in rows, each one step on from the row
 * above. Under a recurrence of order k, column k + 1 follows from those before it, so the determinant of any k + 1 rows
 * of these columns is a multiple of the modulus. The limits here only bound the work: each modulus is tested afterwards.
 */
final class Moduli {
    private static final int HIGHEST_ORDER = 16;
    private static final int MOST_BITS = 128;

    /** So many determinants have their common divisor taken, at least. */
    private static final int DETERMINANTS = 24;

    /** The determinants may share a further factor by chance, which is rarely large. */
    private static final int LARGEST_CHANCE_FACTOR = 4096;

    /** Remainders spread over their range, so a modulus is not many times their span. */
    private static final BigInteger MOST_SPANS = BigInteger.valueOf(16);

    private Moduli() {}

    /** Those of the lowest order first. Fewer than {@code 2 * highestOrder + 26} values suggest none. */
    static Set<BigInteger> suggestedBy(List<BigInteger> values, int highestOrder) {
        if (values.size() < 2 * (highestOrder + 1) + DETERMINANTS
                || values.stream().anyMatch(value -> value.bitLength() > MOST_BITS)) {
            return Set.of();
        }
        BigInteger span = Collections.max(values).subtract(Collections.min(values));
        int columns = Math.min(highestOrder, HIGHEST_ORDER) + 1;
        BigInteger[][] rows = rows(values, columns);
        Set<BigInteger> moduli = new LinkedHashSet<>();
        for (int column = 0; column < columns; column++) {
            BigInteger common = BigInteger.ZERO;
            for (int row = column; row < rows.length; row++) {
                common = common.gcd(rows[row][column]);
            }
            if (common.signum() == 0) {
                break;
            }
            addDivisors(common, span, moduli);
            eliminate(rows, column);
        }
        return moduli;
    }

    /** The rows lie around the largest jump, because values that wrap rarely show their modulus only there. */
    private static BigInteger[][] rows(List<BigInteger> values, int columns) {
        int jump = 0;
        BigInteger largest = BigInteger.ZERO;
        for (int step = 0; step + 1 < values.size(); step++) {
            BigInteger size = difference(values, step).abs();
            if (size.compareTo(largest) > 0) {
                largest = size;
                jump = step;
            }
        }
        BigInteger[][] rows = new BigInteger[columns + DETERMINANTS][columns];
        int first = Math.max(0, Math.min(jump - columns, values.size() - rows.length - columns));
        for (int row = 0; row < rows.length; row++) {
            int from = first + row;
            Arrays.setAll(rows[row], column -> difference(values, from + column));
        }
        return rows;
    }

    private static BigInteger difference(List<BigInteger> values, int step) {
        return values.get(step + 1).subtract(values.get(step));
    }

    /** A step of Bareiss's elimination, after which each entry below and right of the pivot is a determinant one larger. */
    private static void eliminate(BigInteger[][] rows, int column) {
        int chosen = column;
        while (rows[chosen][column].signum() == 0) {
            chosen++;
        }
        Collections.swap(Arrays.asList(rows), column, chosen);
        BigInteger[] pivot = rows[column];
        BigInteger before = column == 0 ? BigInteger.ONE : rows[column - 1][column - 1];
        for (int below = column + 1; below < rows.length; below++) {
            BigInteger[] row = rows[below];
            for (int i = column + 1; i < row.length; i++) {
                row[i] = row[i].multiply(pivot[column])
                        .subtract(pivot[i].multiply(row[column]))
                        .divide(before);
            }
        }
    }

    private static void addDivisors(BigInteger common, BigInteger span, Set<BigInteger> moduli) {
        BigInteger largest = span.multiply(MOST_SPANS);
        if (common.compareTo(largest.multiply(BigInteger.valueOf(LARGEST_CHANCE_FACTOR))) > 0) {
            return;
        }
        for (int factor = 1; factor <= LARGEST_CHANCE_FACTOR; factor++) {
            BigInteger[] split = common.divideAndRemainder(BigInteger.valueOf(factor));
            if (split[0].compareTo(span) <= 0) {
                return;
            }
            if (split[1].signum() == 0 && split[0].compareTo(largest) <= 0) {
                moduli.add(split[0]);
            }
        }
    }
}

package rho.internal.cells;

/**
 * Steps a square 64 cells at a time, for a rule of two tiles that looks only at a cell and at how many of each tile
 * stand around it.
 *
 * <p>A word holds two rows. Adders made of bitwise operations give every cell's 3 x 3 sum as four words, one for each
 * binary digit. The rule is a polynomial in those digits and the cell itself, with AND for times and XOR for plus.
 */
final class CountKernel extends Kernel {
    private static final int MIDDLE = 1 << 4;

    /** The polynomial's coefficients, each all ones or all zeros. An index is twice a sum, plus the cell's own bit. */
    private final long[] terms = new long[20];

    CountKernel(RuleMemo table) {
        for (int around = 0; around < NEIGHBOURHOODS; around++) {
            terms[index(around)] = -table.ask(around, 1);
        }
        // The Moebius transform turns a table of values into the coefficients of a polynomial that has those values.
        for (int variable = 1; variable < terms.length; variable *= 2) {
            for (int term = 0; term < terms.length; term++) {
                terms[term] ^= (term & variable) == 0 ? 0 : terms[term - variable];
            }
        }
    }

    private static int index(int around) {
        return 2 * Integer.bitCount(around) + ((around & MIDDLE) == 0 ? 0 : 1);
    }

    /** Whether a rule of two tiles treats all neighbourhoods with one sum and one middle alike. */
    static boolean suits(RuleMemo table) {

        int[] indexesByResult = new int[2];
        for (int around = 0; around < NEIGHBOURHOODS; around++) {
            indexesByResult[table.ask(around, 1)] |= 1 << index(around);
        }
        return (indexesByResult[0] & indexesByResult[1]) == 0;
    }

    @Override
    void step(int count) {
        for (int i = 0; i < count; i++) {
            long above = words[i];
            long below = words[i + 1];
            words[i] = next(above, above >>> SIDE | below << SIDE, below);
        }
    }

    private long next(long above, long cells, long below) {
        long columnOnes = above ^ cells ^ below;
        long columnTwos = majority(above, cells, below);
        long ones = (columnOnes << 1) ^ columnOnes ^ (columnOnes >>> 1);
        long carry = majority(columnOnes << 1, columnOnes, columnOnes >>> 1);
        long twos = (columnTwos << 1) ^ columnTwos ^ (columnTwos >>> 1);
        long fours = majority(columnTwos << 1, columnTwos, columnTwos >>> 1);
        return evaluate(cells, ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry);
    }

    private static long majority(long a, long b, long c) {
        return (a & b) | ((a ^ b) & c);
    }

    /** A sum is at most nine, so eights never stand with twos or fours. */
    private long evaluate(long cells, long ones, long twos, long fours, long eights) {
        long low = fourTerms(0, cells, ones) ^ (twos & fourTerms(4, cells, ones));
        long high = fourTerms(8, cells, ones) ^ (twos & fourTerms(12, cells, ones));
        return low ^ (fours & high) ^ (eights & fourTerms(16, cells, ones));
    }

    private long fourTerms(int first, long cells, long ones) {
        return terms[first] ^ (cells & terms[first + 1]) ^ (ones & (terms[first + 2] ^ (cells & terms[first + 3])));
    }
}

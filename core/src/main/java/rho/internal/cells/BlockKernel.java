package rho.internal.cells;

/** Steps a square by any rule of two tiles, four cells at a time: a table has the middle of each block of 4 x 4. */
final class BlockKernel extends Kernel {
    private static final long FOUR_COLUMNS = 0xFL | 0xFL << SIDE;
    private static final long TWO_COLUMNS = 0x3L | 0x3L << SIDE;

    /** By block, with its rows in the order 0, 2, 1, 3: the next middle, its upper row in bits 0 and 1. */
    private final byte[] middles = new byte[1 << 16];

    BlockKernel(RuleMemo table) {
        byte[] pairs = pairs(table);
        for (int block = 0; block < middles.length; block++) {
            int inOrder = (block & 0xF00F) | (block & 0xF0) << 4 | (block & 0xF00) >> 4;
            middles[block] = (byte) (pairs[inOrder & 0xFFF] | pairs[inOrder >> 4] << 2);
        }
    }

    /** By three rows of four cells: what the two in the middle become. */
    private static byte[] pairs(RuleMemo table) {
        byte[] single = new byte[1 << 11];
        for (int around = 0; around < NEIGHBOURHOODS; around++) {
            int rows = 0;
            for (int digit = 0; digit < 9; digit++) {
                rows |= (around >> (8 - digit) & 1) << (digit % 3 * 4 + digit / 3);
            }
            single[rows] = (byte) table.ask(around, 1);
        }
        byte[] pairs = new byte[1 << 12];
        for (int rows = 0; rows < pairs.length; rows++) {
            pairs[rows] = (byte) (single[rows & 0x777] | single[rows >> 1 & 0x777] << 1);
        }
        return pairs;
    }

    /** The columns that are still needed shrink as the rows do. */
    @Override
    void step(int count) {
        int first = SIDE / 2 - count - 1;
        boolean emptyStaysEmpty = middles[0] == 0;
        for (int i = 0; i < count; i++) {
            if ((words[i] | words[i + 1]) != 0 || !emptyStaysEmpty) {
                words[i] = next(words[i], words[i + 1], first, first + 2 * count);
            }
        }
    }

    private long next(long above, long below, int from, int to) {
        long next = 0;
        for (int x = from; x < to; x += 2) {
            long block = (above >>> x & FOUR_COLUMNS) | (below >>> x & FOUR_COLUMNS) << 4;
            long middle = middles[(int) (block | block >>> (SIDE - 8)) & (middles.length - 1)];
            next |= ((middle | middle << (SIDE - 2)) & TWO_COLUMNS) << x;
        }
        return next << 1;
    }
}

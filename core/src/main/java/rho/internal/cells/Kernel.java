package rho.internal.cells;

/** Steps four leaves of two tiles, or 32 x 32 cells. They come as rows of bits, where bit x is column x. */
abstract class Kernel {
    static final int SIDE = 2 * BitLeaves.SIDE;

    /** How many cells lie between the square's edge and its middle leaf. That leaf is known for so many steps. */
    static final int MARGIN = SIDE / 4;

    static final int NEIGHBOURHOODS = 1 << 9;

    /** Each holds two rows. */
    final long[] words = new long[SIDE / 2];

    static Kernel of(RuleMemo table) {
        return CountKernel.suits(table) ? new CountKernel(table) : new BlockKernel(table);
    }

    /** Makes the middle 16 x 16 cells what they are after some steps, up to {@link #MARGIN}. The rest is spoiled. */
    final void advance(int[] rows, int steps) {
        int count = BitLeaves.SIDE / 2 + steps;
        for (int i = 0, y = MARGIN - steps; i < count; i++, y += 2) {
            words[i] = Integer.toUnsignedLong(rows[y]) | (long) rows[y + 1] << SIDE;
        }
        while (count > BitLeaves.SIDE / 2) {
            step(--count);
        }
        for (int i = 0, y = MARGIN; i < count; i++, y += 2) {
            rows[y] = (int) words[i];
            rows[y + 1] = (int) (words[i] >>> SIDE);
        }
    }

    /** Makes so many words, each from itself and the next. A step loses the top row and the bottom row, and so a word. */
    abstract void step(int count);
}

package rho.internal.cells;

/** For up to four tiles: an entry for every neighbourhood. */
final class FullTable extends RuleMemo {
    static final int BITS = 2;

    private static final int COLUMN = 3 * BITS;

    /** By neighbourhood: the next code plus one, or 0 until it is known. */
    private final byte[] entries = new byte[1 << (3 * COLUMN)];

    FullTable(TileCodes palette, Rule rule) {
        super(palette, rule);
    }

    /** Each cell of {@code next} first gets its column, and then, once that has been read, its next code. */
    @Override
    void stepCells(byte[] codes, byte[] next, int width, int from, int to) {
        writeColumns(codes, next, width, from, to + 1);
        for (int cell = from; cell < to; ) {
            int around = around(codes, cell, width);
            if (entries[around] == 0) {
                entries[around] = (byte) (ask(around, BITS) + 1);
            }
            cell = stepWhileKnown(around >>> COLUMN, next, cell, to);
        }
        next[to] = 0; // It held a column, which is no code.
    }

    /** Does eight cells at a time. A column has six bits, so none spills into the next byte. */
    private static void writeColumns(byte[] codes, byte[] columns, int width, int from, int to) {
        int cell = from;
        for (; cell < to - Long.BYTES; cell += Long.BYTES) {
            long above = (long) WORDS.get(codes, cell - width);
            long here = (long) WORDS.get(codes, cell);
            long below = (long) WORDS.get(codes, cell + width);
            WORDS.set(columns, cell, (above << BITS | here) << BITS | below);
        }
        for (; cell < to; cell++) {
            columns[cell] = (byte) column(codes, cell, width);
        }
    }

    private static int column(byte[] codes, int cell, int width) {
        return (codes[cell - width] << BITS | codes[cell]) << BITS | codes[cell + width];
    }

    private static int around(byte[] codes, int cell, int width) {
        int around = 0;
        for (int dx = -1; dx <= 1; dx++) {
            around = around << COLUMN | column(codes, cell + dx, width);
        }
        return around;
    }

    /** Returns the cell at which it stopped. This loop is much faster for having no call of the rule in it. */
    private int stepWhileKnown(int firstTwoColumns, byte[] cells, int from, int to) {
        int around = firstTwoColumns;
        for (int cell = from; cell < to; cell++) {
            around = around << COLUMN | cells[cell + 1];
            int entry = entries[around & (entries.length - 1)];
            if (entry == 0) {
                return cell;
            }
            cells[cell] = (byte) (entry - 1);
        }
        return to;
    }
}

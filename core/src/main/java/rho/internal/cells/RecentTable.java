package rho.internal.cells;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * For more than four tiles, which have too many neighbourhoods to list: a cache of recent ones.
 *
 * <p>Nine codes and a result do not fit in one word, so an entry's slot holds the rest. The eight neighbours are
 * mixed and multiplied by an odd number, which loses nothing. The entry keeps the low 55 bits of the product. The slot is its top
 * 17 bits, with the middle cell laid over the eight that the entry has too. Slot and entry thus tell all nine codes.
 */
final class RecentTable extends RuleMemo {
    private static final int SLOT_BITS = 17;
    private static final int KNOWN = 1 << Byte.SIZE;

    /**
     * Two for each slot, the newer first, so that two common neighbourhoods do not keep driving each other out. An entry is
     * 0, or 55 bits of the product, a bit that is set, and the next code.
     */
    private final AtomicLongArray entries = new AtomicLongArray(2 << SLOT_BITS);

    RecentTable(TileCodes palette, Rule rule) {
        super(palette, rule);
    }

    @Override
    void stepCells(byte[] codes, byte[] next, int width, int from, int to) {

        for (int cell = from; cell < to; cell++) {
            next[cell] = (byte) nextCode(codes, cell, width);
        }
    }

    @Override
    void stepMiddle(byte[] codes, byte[] next, int side, int margin) {
        for (int start = margin * side; start < (side - margin) * side; start += side) {
            stepCells(codes, next, side, start + margin, start + side - margin);
        }
    }

    private int nextCode(byte[] codes, int cell, int width) {
        long eight = three(codes, cell - width)
                | three(codes, cell + width) << 24
                | (codes[cell - 1] & 0xFFL) << 48
                | (long) codes[cell + 1] << 56;
        long product = (eight ^ eight >>> 29) * 0xD6E8_FEB8_6659_FD93L;
        int slot = (int) (product >>> -SLOT_BITS) ^ (codes[cell] & 0xFF);
        long key = product << (Byte.SIZE + 1) | KNOWN;
        long code = entries.getOpaque(2 * slot) ^ key;
        if (code >>> Byte.SIZE != 0) {
            code = entries.getOpaque(2 * slot + 1) ^ key;
        }
        if (code >>> Byte.SIZE != 0) {
            code = askAbout(codes, cell, width);
            entries.setOpaque(2 * slot + 1, entries.getOpaque(2 * slot));
            entries.setOpaque(2 * slot, key | code);
        }
        return (int) code;
    }

    private static long three(byte[] codes, int middle) {
        return (codes[middle - 1] & 0xFF) | (codes[middle] & 0xFF) << 8 | (codes[middle + 1] & 0xFF) << 16;
    }

    private int askAbout(byte[] codes, int cell, int width) {
        int[] nine = new int[9];
        for (int at = 0, row = cell - width; at < nine.length; at += 3, row += width) {
            nine[at] = palette().tile(codes[row - 1] & 0xFF);
            nine[at + 1] = palette().tile(codes[row] & 0xFF);
            nine[at + 2] = palette().tile(codes[row + 1] & 0xFF);
        }
        return ask(nine);
    }
}

package rho.internal.cells;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Small leaves with a byte for each cell, for rules of more than two tiles. Those are stepped a cell at a time, so it
 * pays to remember the results of smaller squares, which recur far more often.
 */
final class ByteLeaves extends Leaves {
    private static final VarHandle FOUR_CELLS =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private final int side;

    /** A leaf's cells are in reading order, four in each number. */
    private final int length;

    private int[] cells;
    private final int[] cut;

    /** The cells of four leaves in reading order, and room for their next step. */
    private byte[] four;

    private byte[] next;

    ByteLeaves(Nodes nodes, int level) {
        super(nodes, level);
        side = 1 << level;
        length = side * side / Integer.BYTES;
        cells = new int[length * capacity()];
        cut = new int[length];
        four = new byte[4 * side * side];
        next = new byte[four.length];
    }

    @Override
    int filled(int code) {
        Arrays.fill(cut, code * 0x0101_0101);
        return ofCut();
    }

    @Override
    int middle(int node) {
        gather(node);
        return cutAt(four, (2 * side + 1) * side / 2, 2 * side);
    }

    @Override
    Stepper stepper(RuleMemo table) {
        return (node, steps) -> {
            gather(node);
            for (int margin = side / 2 - steps + 1; margin <= side / 2; margin++) {
                table.stepMiddle(four, next, 2 * side, margin);
                byte[] old = four;
                four = next;
                next = old;
            }
            return cutAt(four, (2 * side + 1) * side / 2, 2 * side);
        };
    }

    private void gather(int node) {
        for (int quarter = 0; quarter < 4; quarter++) {
            paste(nodes.quarter(node, quarter), four, (quarter / 2 * 2 * side + quarter % 2) * side, 2 * side);
        }
    }

    /** Copies a leaf to a corner within rows of some width. */
    private void paste(int leaf, byte[] codes, int corner, int width) {
        for (int i = 0; i < length; i++) {
            FOUR_CELLS.set(codes, corner + offset(i, width), cells[-leaf * length + i]);
        }
    }

    private int cutAt(byte[] codes, int corner, int width) {
        for (int i = 0; i < length; i++) {
            cut[i] = (int) FOUR_CELLS.get(codes, corner + offset(i, width));
        }
        return ofCut();
    }

    private int offset(int index, int width) {
        int cell = index * Integer.BYTES;
        return (cell >> level) * width + (cell & (side - 1));
    }

    private int ofCut() {
        int hash = hash(cut, 0);
        int slot = firstSlot(hash);
        for (; !isFree(slot); slot = nextSlot(slot)) {
            if (mayHold(slot, hash) && isCut(idAt(slot))) {
                return -idAt(slot);
            }
        }
        int id = add(slot, hash);
        System.arraycopy(cut, 0, cells, id * length, length);
        growIfFull();
        return -id;
    }

    private boolean isCut(int id) {
        int differences = 0;
        for (int i = 0; i < length; i++) {
            differences |= cut[i] ^ cells[id * length + i];
        }
        return differences == 0;
    }

    @Override
    int ofRows(char[] rows) {
        byte[] codes = new byte[BitLeaves.SIDE * BitLeaves.SIDE];
        for (int row = 0; row < rows.length; row++) {
            for (int bits = rows[row]; bits != 0; bits &= bits - 1) {
                codes[row % BitLeaves.SIDE * BitLeaves.SIDE + Integer.numberOfTrailingZeros(bits)] |=
                        (byte) (1 << (row / BitLeaves.SIDE));
            }
        }
        return square(codes, 0, BitLeaves.LEVEL);
    }

    private int square(byte[] codes, int corner, int ofLevel) {
        if (ofLevel == level) {
            return cutAt(codes, corner, BitLeaves.SIDE);
        }
        int right = 1 << (ofLevel - 1);
        int down = right * BitLeaves.SIDE;
        return nodes.join(
                square(codes, corner, ofLevel - 1),
                square(codes, corner + right, ofLevel - 1),
                square(codes, corner + down, ofLevel - 1),
                square(codes, corner + down + right, ofLevel - 1));
    }

    @Override
    void toRows(int square, char[] rows) {
        byte[] codes = new byte[BitLeaves.SIDE * BitLeaves.SIDE];
        pasteAll(square, codes, 0, BitLeaves.SIDE);
        for (int row = 0; row < rows.length; row++) {
            int start = row % BitLeaves.SIDE * BitLeaves.SIDE;
            int bit = row / BitLeaves.SIDE;
            rows[row] = (char) (oneBitOfEight(codes, start, bit) | oneBitOfEight(codes, start + Long.BYTES, bit) << 8);
        }
    }

    /** The product gathers the lowest bit of each byte in its highest byte. */
    private static int oneBitOfEight(byte[] codes, int start, int bit) {
        long eight = (long) RuleMemo.WORDS.get(codes, start) >>> bit & 0x0101_0101_0101_0101L;
        return (int) ((eight * 0x0102_0408_1020_4080L) >>> 56);
    }

    private void pasteAll(int square, byte[] codes, int corner, int size) {
        if (size == side) {
            paste(square, codes, corner, BitLeaves.SIDE);
            return;
        }
        for (int quarter = 0; quarter < 4; quarter++) {
            int offset = (quarter / 2 * BitLeaves.SIDE + quarter % 2) * size / 2;
            pasteAll(nodes.quarter(square, quarter), codes, corner + offset, size / 2);
        }
    }

    private int hash(int[] source, int start) {
        long hash = 0;
        for (int i = start; i < start + length; i += 2) {
            hash = (Long.rotateLeft(hash, 29) + ((long) source[i] << 32) + source[i + 1]) * 0x9E37_79B9_7F4A_7C15L;
        }
        return mix(hash);
    }

    @Override
    int hash(int id) {
        return hash(cells, id * length);
    }

    @Override
    void resize(int capacity) {
        cells = Arrays.copyOf(cells, length * capacity);
    }

    @Override
    int bytesPerValue() {
        return length * Integer.BYTES;
    }
}

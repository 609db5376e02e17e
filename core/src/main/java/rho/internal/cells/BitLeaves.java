package rho.internal.cells;

import static rho.internal.cells.Nodes.NE;
import static rho.internal.cells.Nodes.NW;
import static rho.internal.cells.Nodes.SE;
import static rho.internal.cells.Nodes.SW;

import java.util.Arrays;

/**
 * Leaves of 16 x 16 cells, the size that a {@link Quadtree} has too. A row of bits is a {@code char}, where bit x is column
 * x. The first 16 rows hold the lowest bit of each cell's code, the next 16 the second bit, and so on.
 */
final class BitLeaves extends Leaves {
    static final int LEVEL = 4;
    static final int SIDE = 1 << LEVEL;

    private final int length;
    private char[] rows;

    /** The cells of four leaves, with 32 rows for each bit, and a leaf that is cut from them. */
    private final int[] four;

    private final char[] cut;

    BitLeaves(Nodes nodes, int bits) {
        super(nodes, LEVEL);
        length = bits * SIDE;
        rows = new char[length * capacity()];
        four = new int[2 * length];
        cut = new char[length];
    }

    @Override
    int ofRows(char[] leaf) {
        int hash = hash(leaf, 0);
        int slot = firstSlot(hash);
        for (; !isFree(slot); slot = nextSlot(slot)) {
            int start = idAt(slot) * length;
            if (mayHold(slot, hash) && Arrays.equals(leaf, 0, length, rows, start, start + length)) {
                return -idAt(slot);
            }
        }
        int id = add(slot, hash);
        System.arraycopy(leaf, 0, rows, id * length, length);
        growIfFull();
        return -id;
    }

    @Override
    void toRows(int leaf, char[] copy) {
        System.arraycopy(rows, -leaf * length, copy, 0, length);
    }

    @Override
    int filled(int code) {
        for (int row = 0; row < length; row++) {
            cut[row] = (char) -(code >> (row / SIDE) & 1);
        }
        return ofRows(cut);
    }

    @Override
    int middle(int node) {
        return leafAt(node, Kernel.MARGIN, Kernel.MARGIN);
    }

    /** The leaf at some place within a node whose quarters are leaves. */
    int leafAt(int node, int left, int top) {
        gather(node);
        return cutAt(left, top);
    }

    /** The rule must have two tiles. */
    @Override
    Stepper stepper(RuleMemo table) {
        Kernel kernel = Kernel.of(table);
        return (node, steps) -> {
            gather(node);
            kernel.advance(four, steps);
            return cutAt(Kernel.MARGIN, Kernel.MARGIN);
        };
    }

    private void gather(int node) {
        int nw = -nodes.quarter(node, NW) * length;
        int ne = -nodes.quarter(node, NE) * length;
        int sw = -nodes.quarter(node, SW) * length;
        int se = -nodes.quarter(node, SE) * length;
        for (int first = 0; first < length; first += SIDE) {
            for (int y = 0; y < SIDE; y++) {
                int row = first + y;
                four[first + row] = rows[nw + row] | rows[ne + row] << SIDE;
                four[first + row + SIDE] = rows[sw + row] | rows[se + row] << SIDE;
            }
        }
    }

    private int cutAt(int left, int top) {
        for (int first = 0; first < length; first += SIDE) {
            for (int y = 0; y < SIDE; y++) {
                cut[first + y] = (char) (four[2 * first + top + y] >>> left);
            }
        }
        return ofRows(cut);
    }

    private int hash(char[] source, int start) {
        long hash = 0;
        for (int i = start; i < start + length; i += 4) {
            long word =
                    source[i] | (long) source[i + 1] << 16 | (long) source[i + 2] << 32 | (long) source[i + 3] << 48;
            hash = (Long.rotateLeft(hash, 29) + word) * 0x9E37_79B9_7F4A_7C15L;
        }
        return mix(hash);
    }

    @Override
    int hash(int id) {
        return hash(rows, id * length);
    }

    @Override
    void resize(int capacity) {
        rows = Arrays.copyOf(rows, length * capacity);
    }

    @Override
    int bytesPerValue() {
        return length * Character.BYTES;
    }
}

package rho.internal.cells;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * For a rule that reads one cell after another: a node for each thing that the rule may know by then, with a child for each
 * code. Only the branches that a pattern meets are made.
 */
final class DecisionTree<T> extends RuleMemo {
    /** A tree that outgrows so many entries is begun again. */
    private static final int MOST_ENTRIES = 1 << 23;

    /** Every walk reads one of these numbers of cells, so that it needs no loop. The rule ignores any that are added. */
    private static final int FEW_CELLS = 5;

    private static final int ALL_CELLS = 9;

    /** The last of 256 codes looks the same, and is merely looked up again. */
    private static final byte UNKNOWN = -1;

    /** What the rule knows after so many cells. */
    private record Knowledge<T>(int depth, T known) {}

    private final StepwiseRule<T> reading;
    private final int[] places;
    private final int size;
    private final Map<Knowledge<T>, Integer> nodes = new HashMap<>();
    private final List<T> known = new ArrayList<>();

    /**
     * A node is the index of its first child. The root comes second. The first node stands for a branch that is not made yet,
     * and leads only to itself. A child of the last level is the next code plus one. Threads may read this without the lock:
     * an entry only ever changes from 0 to a node of the same array.
     */
    private volatile int[] children = {};

    DecisionTree(TileCodes palette, StepwiseRule<T> reading) {
        super(palette, reading);
        this.reading = reading;
        this.size = palette.size();
        this.places = Arrays.copyOf(reading.places(), reading.places().length <= FEW_CELLS ? FEW_CELLS : ALL_CELLS);
        beginAgain();
    }

    private void beginAgain() {
        nodes.clear();
        known.clear();
        known.addAll(List.of(reading.start(), reading.start()));
        children = new int[Long.SIZE * size];
    }

    @Override
    void stepCells(byte[] codes, byte[] next, int width, int from, int to) {
        stepRows(codes, next, width, from, to - from, 1);
    }

    @Override
    void stepMiddle(byte[] codes, byte[] next, int side, int margin) {
        stepRows(codes, next, side, margin * side + margin, side - 2 * margin, side - 2 * margin);
    }

    /** A branch that is not made yet leaves a mark, so the walks need no test of their own. */
    private void stepRows(byte[] codes, byte[] next, int width, int corner, int length, int rows) {
        boolean isKnown = places.length == FEW_CELLS
                ? walkFive(codes, next, width, corner, length, rows)
                : walkNine(codes, next, width, corner, length, rows);
        for (int row = 0; row < rows && !isKnown; row++) {
            for (int cell = corner + row * width; cell < corner + row * width + length; cell++) {
                if (next[cell] == UNKNOWN) {
                    next[cell] = grow(codes, width, cell);
                }
            }
        }
    }

    private boolean walkFive(byte[] codes, byte[] next, int width, int corner, int length, int rows) {
        int[] tree = children;
        int a = offset(0, width);
        int b = offset(1, width);
        int c = offset(2, width);
        int d = offset(3, width);
        int e = offset(4, width);
        int signs = 0;
        for (int left = rows * length, cell = corner, end = corner + length; left > 0; left--) {
            int node = tree[size + (codes[cell + a] & 0xFF)];
            node = tree[node + (codes[cell + b] & 0xFF)];
            node = tree[node + (codes[cell + c] & 0xFF)];
            node = tree[node + (codes[cell + d] & 0xFF)];
            int code = tree[node + (codes[cell + e] & 0xFF)] - 1;
            signs |= code;
            next[cell++] = (byte) code;
            if (cell == end) {
                cell += width - length;
                end += width;
            }
        }
        return signs >= 0;
    }

    private boolean walkNine(byte[] codes, byte[] next, int width, int corner, int length, int rows) {
        int[] tree = children;
        int[] offsets = new int[ALL_CELLS];
        for (int i = 0; i < ALL_CELLS; i++) {
            offsets[i] = offset(i, width);
        }
        int signs = 0;
        for (int left = rows * length, cell = corner, end = corner + length; left > 0; left--) {
            int node = size;
            for (int i = 0; i < ALL_CELLS; i++) {
                node = tree[node + (codes[cell + offsets[i]] & 0xFF)];
            }
            signs |= node - 1;
            next[cell++] = (byte) (node - 1);
            if (cell == end) {
                cell += width - length;
                end += width;
            }
        }
        return signs >= 0;
    }

    private int offset(int depth, int width) {
        return (places[depth] / 3 - 1) * width + places[depth] % 3 - 1;
    }

    /** Makes the branch of a cell, and returns its next code. */
    private synchronized byte grow(byte[] codes, int width, int cell) {
        if ((known.size() + ALL_CELLS) * size > MOST_ENTRIES) {
            beginAgain();
        } else if ((known.size() + ALL_CELLS) * size > children.length) {
            children = Arrays.copyOf(children, 2 * children.length);
        }
        int[] tree = children;
        int node = size;
        for (int depth = 0; depth < places.length; depth++) {
            int code = codes[cell + offset(depth, width)] & 0xFF;
            if (tree[node + code] == 0) {
                tree[node + code] = child(known.get(node / size), depth, code);
            }
            node = tree[node + code];
        }
        return (byte) (node - 1);
    }

    private int child(T before, int depth, int code) {
        T after = depth < reading.places().length
                ? reading.reader().read(before, depth, palette().tile(code))
                : before;
        if (depth == places.length - 1) {
            return 1 + codeOf(reading.result().applyAsInt(after));
        }
        return nodes.computeIfAbsent(new Knowledge<>(depth, after), knowledge -> {
            known.add(after);
            return (known.size() - 1) * size;
        });
    }
}

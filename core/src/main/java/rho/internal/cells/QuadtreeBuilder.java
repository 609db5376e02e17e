package rho.internal.cells;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects cells in any order, and makes a {@link Quadtree} of them. */
public final class QuadtreeBuilder {
    /** Where a square lies among the squares of its level. */
    private record Place(long x, long y) {
        Place parent() {
            return new Place(x >> 1, y >> 1);
        }

        /** Whether this is one of the four squares that meet at 0,0. */
        boolean isCentral() {
            return (x == 0 || x == -1) && (y == 0 || y == -1);
        }

        // Written out, because a record's own two take longer to link than a small pattern takes to run.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Place that && x == that.x && y == that.y;
        }

        @Override
        public int hashCode() {
            return Pool.mix(x * 0x9E37_79B9_7F4A_7C15L + y);
        }
    }

    private static final char[] NO_ROWS = {};

    /** By code. The background has code 0. */
    private final List<Integer> tiles = new ArrayList<>();

    /** Rows of bits as in {@link BitLeaves}, but only as many as the leaf's greatest code needs. */
    private final Map<Place, char[]> leaves = new HashMap<>();

    private Place lastPlace = new Place(0, 0);
    private char[] lastLeaf = NO_ROWS;

    public QuadtreeBuilder(int background) {
        tiles.add(background);
    }

    /** Puts a tile at x,y, in place of any other. */
    public void set(long x, long y, int tile) {
        int code = code(tile);
        int length = BitLeaves.SIDE * (Integer.SIZE - Integer.numberOfLeadingZeros(code));
        char[] rows = leafAt(x >> BitLeaves.LEVEL, y >> BitLeaves.LEVEL, length);
        int cell = 1 << (x & (BitLeaves.SIDE - 1));
        int row = (int) y & (BitLeaves.SIDE - 1);
        for (int at = row; at < rows.length; at += BitLeaves.SIDE) {
            rows[at] &= (char) ~cell;
        }
        Packing.paint(rows, row, cell, code);
    }

    /** A leaf with at least so many rows. It is mostly the last one again. */
    private char[] leafAt(long x, long y, int length) {
        if (x != lastPlace.x || y != lastPlace.y || lastLeaf.length < length) {
            lastPlace = new Place(x, y);
            lastLeaf = leaves.getOrDefault(lastPlace, NO_ROWS);
            if (lastLeaf.length < length) {
                lastLeaf = Arrays.copyOf(lastLeaf, length);
                leaves.put(lastPlace, lastLeaf);
            }
        }
        return lastLeaf;
    }

    private int code(int tile) {
        int code = tiles.indexOf(tile);
        if (code < 0 && tiles.size() == TileCodes.MAX_TILES) {
            throw new IllegalArgumentException("a plane has at most " + TileCodes.MAX_TILES + " different tiles");
        } else if (code < 0) {
            code = tiles.size();
            tiles.add(tile);
        }
        return code;
    }

    public Quadtree build() {
        int[] byCode = new int[tiles.size()];
        for (int code = 0; code < byCode.length; code++) {
            byCode[code] = tiles.get(code);
        }
        Squares squares = new Squares(new TileCodes(byCode));
        Map<Place, Integer> ids = new HashMap<>();
        for (Map.Entry<Place, char[]> leaf : leaves.entrySet()) {
            ids.put(
                    leaf.getKey(),
                    squares.leaves.ofRows(Arrays.copyOf(leaf.getValue(), squares.palette.bits() * BitLeaves.SIDE)));
        }
        int level = BitLeaves.LEVEL;
        for (; !allCentral(ids); level++) {
            Map<Place, Integer> parents = new HashMap<>();
            for (Place place : ids.keySet()) {
                Place parent = place.parent();
                parents.put(parent, join(2 * parent.x, 2 * parent.y, ids, level, squares));
            }
            ids = parents;
        }
        return Packing.pack(new Root(join(-1, -1, ids, level, squares), level + 1, 0), squares);
    }

    private static boolean allCentral(Map<Place, Integer> ids) {
        for (Place place : ids.keySet()) {
            if (!place.isCentral()) {
                return false;
            }
        }
        return true;
    }

    /** The node whose top left quarter lies at x,y. */
    private static int join(long x, long y, Map<Place, Integer> ids, int level, Squares squares) {
        int empty = squares.filled(0, level);
        return squares.nodes.join(
                ids.getOrDefault(new Place(x, y), empty),
                ids.getOrDefault(new Place(x + 1, y), empty),
                ids.getOrDefault(new Place(x, y + 1), empty),
                ids.getOrDefault(new Place(x + 1, y + 1), empty));
    }
}

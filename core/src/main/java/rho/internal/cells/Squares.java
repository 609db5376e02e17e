package rho.internal.cells;

import static rho.internal.cells.Nodes.NE;
import static rho.internal.cells.Nodes.NONE;
import static rho.internal.cells.Nodes.NW;
import static rho.internal.cells.Nodes.SE;
import static rho.internal.cells.Nodes.SW;

import java.util.Arrays;

/** Squares of cells, each stored once however often it occurs. Two squares are equal exactly if their ids are. */
final class Squares {
    /** The level of a {@link Quadtree}'s smallest node. */
    static final int BASE = BitLeaves.LEVEL + 1;

    final TileCodes palette;
    final Nodes nodes;
    final Leaves leaves;

    /** By code and level: the square that holds only that code, or NONE below the level of a leaf. */
    private final int[][] filled;

    Squares(TileCodes palette) {
        this(palette, new BitLeaves(new Nodes(), palette.bits()));
    }

    Squares(TileCodes palette, Leaves leaves) {
        this.palette = palette;
        this.nodes = leaves.nodes;
        this.leaves = leaves;
        this.filled = new int[palette.size()][0];
    }

    /** Room for the rows of 16 x 16 cells, as {@link BitLeaves} has them. */
    char[] newRows() {
        return new char[palette.bits() * BitLeaves.SIDE];
    }

    /** The square of a level that holds only one code. */
    int filled(int code, int level) {
        int known = filled[code].length;
        if (level >= known) {
            int[] byLevel = Arrays.copyOf(filled[code], 2 * level);
            for (int next = Math.max(known, leaves.level); next < byLevel.length; next++) {
                int below = byLevel[next - 1];
                byLevel[next] = below == NONE ? leaves.filled(code) : nodes.join(below, below, below, below);
            }
            filled[code] = byLevel;
        }
        return filled[code][level];
    }

    /** The filled squares that are known, which a collection must keep. */
    int[] allFilled() {
        return Arrays.stream(filled).flatMapToInt(Arrays::stream).toArray();
    }

    /** The square of twice the side, with this one in its middle and one code all around. */
    int padded(int node, int level, int code) {
        int rim = filled(code, level - 1);
        return nodes.join(
                nodes.join(rim, rim, rim, nodes.quarter(node, NW)),
                nodes.join(rim, rim, nodes.quarter(node, NE), rim),
                nodes.join(rim, nodes.quarter(node, SW), rim, rim),
                nodes.join(nodes.quarter(node, SE), rim, rim, rim));
    }

    /** Whether a square above the base level holds only one code outside its middle. */
    boolean isPadded(int node, int level, int code) {
        return level > BASE && node == padded(middle(node), level - 1, code);
    }

    /** The square of half the side in the middle of a node. */
    int middle(int node) {
        int nw = nodes.quarter(node, NW);
        return nw < 0
                ? leaves.middle(node)
                : nodes.join(
                        nodes.quarter(nw, SE),
                        nodes.quarter(nodes.quarter(node, NE), SW),
                        nodes.quarter(nodes.quarter(node, SW), NE),
                        nodes.quarter(nodes.quarter(node, SE), NW));
    }

    /** The nodes of one level, each from four indexes into the squares of the level below. */
    int[] joinAll(int[] quarters, int[] below) {
        int[] ids = new int[quarters.length / 4];
        for (int node = 0, at = 0; node < ids.length; node++, at += 4) {
            ids[node] = nodes.join(
                    below[quarters[at]], below[quarters[at + 1]], below[quarters[at + 2]], below[quarters[at + 3]]);
        }
        return ids;
    }
}

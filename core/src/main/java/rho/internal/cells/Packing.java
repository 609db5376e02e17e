package rho.internal.cells;

import java.util.Arrays;

/** Moves a plane between the pools in which it is worked on and the {@link Quadtree} in which it is kept. */
final class Packing {
    private Packing() {}

    static Root unpack(Quadtree tree, Squares squares) {
        int background = squares.palette.code(tree.background());
        int[] below = new int[tree.leafCount()];
        for (int leaf = 0; leaf < below.length; leaf++) {
            below[leaf] = unpackLeaf(tree, leaf, squares);
        }
        for (int level = Squares.BASE; level <= tree.level(); level++) {
            below = squares.joinAll(tree.quarters(level), below);
        }
        return new Root(below[below.length - 1], tree.level(), background);
    }

    private static int unpackLeaf(Quadtree tree, int leaf, Squares squares) {
        char[] rows = squares.newRows();
        for (int y = 0; y < BitLeaves.SIDE; y++) {
            paint(rows, y, ~tree.occupied(leaf, y), squares.palette.code(tree.background()));
            for (int layer = 0; layer < tree.layers(); layer++) {
                paint(rows, y, tree.row(leaf, layer, y), squares.palette.code(tree.tile(layer)));
            }
        }
        return squares.leaves.ofRows(rows);
    }

    /** Gives a code to some cells of a leaf's row, which must have had code 0. */
    static void paint(char[] rows, int y, int cells, int code) {
        for (int bit = 0; bit < rows.length / BitLeaves.SIDE; bit++) {
            rows[bit * BitLeaves.SIDE + y] |= (char) (cells & -(code >> bit & 1));
        }
    }

    static Quadtree pack(Root untrimmed, Squares squares) {
        Root root = untrimmed.trimmed(squares);
        int[][] quarters = new int[root.level() - BitLeaves.LEVEL][];
        Numbering level = new Numbering(2);
        level.number(squares.filled(root.background(), root.level()));
        level.number(root.node());
        for (int index = quarters.length - 1; index >= 0; index--) {
            // The empty node comes first, so the empty square below it is number 0 as well.
            quarters[index] = new int[4 * level.size()];
            Numbering below = new Numbering(quarters[index].length);
            for (int at = 0; at < quarters[index].length; at++) {
                quarters[index][at] = below.number(squares.nodes.quarter(level.id(at / 4), at % 4));
            }
            level = below;
        }
        int background = squares.palette.tile(root.background());
        char[][] leaves = new char[level.size()][];
        for (int leaf = 0; leaf < leaves.length; leaf++) {
            leaves[leaf] = squares.newRows();
            squares.leaves.toRows(level.id(leaf), leaves[leaf]);
        }
        int[] tiles = tilesBeside(background, leaves, squares.palette);
        return new Quadtree(background, tiles, quarters, packLeaves(leaves, tiles, squares.palette));
    }

    /** The other tiles that occur in some leaves, in ascending order. */
    private static int[] tilesBeside(int background, char[][] leaves, TileCodes palette) {
        int[] tiles = new int[palette.size()];
        int found = 0;
        for (int code = 0; code < tiles.length; code++) {
            if (palette.tile(code) != background && occurs(code, leaves)) {
                tiles[found++] = palette.tile(code);
            }
        }
        Arrays.sort(tiles, 0, found);
        return Arrays.copyOf(tiles, found);
    }

    private static boolean occurs(int code, char[][] leaves) {
        for (char[] leaf : leaves) {
            for (int y = 0; y < BitLeaves.SIDE; y++) {
                if (cellsWith(code, leaf, y) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private static char[] packLeaves(char[][] leaves, int[] tiles, TileCodes palette) {
        char[] rows = new char[Math.multiplyExact(leaves.length, tiles.length * BitLeaves.SIDE)];
        int at = 0;
        for (char[] leaf : leaves) {
            for (int tile : tiles) {
                int code = palette.code(tile);
                for (int y = 0; y < BitLeaves.SIDE; y++) {
                    rows[at++] = cellsWith(code, leaf, y);
                }
            }
        }
        return rows;
    }

    /** The cells of a leaf's row that have a code. */
    private static char cellsWith(int code, char[] leaf, int y) {
        int differing = 0;
        for (int row = y, bits = code; row < leaf.length; row += BitLeaves.SIDE, bits >>= 1) {
            differing |= leaf[row] ^ -(bits & 1);
        }
        return (char) ~differing;
    }
}

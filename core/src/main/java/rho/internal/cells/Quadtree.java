package rho.internal.cells;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable plane of tiles, which needs no rule and no pool. Its root is the smallest square, centred on 0,0, outside
 * which there is only background.
 *
 * <p>Each level lists its distinct squares once: first the empty one, as number 0, and then the others in the order in
 * which the level above names them. So equal planes have equal arrays.
 */
public final class Quadtree {
    /** The number of the square that holds only background, on every level. */
    static final int EMPTY = 0;

    private final int background;

    /** The other tiles that occur, in ascending order. Each has a layer in every leaf. */
    private final int[] tiles;

    /** For each level of nodes from the lowest, and each of its nodes, the numbers of its quarters in reading order. */
    private final int[][] quarters;

    /** For each leaf and layer, sixteen rows in which bit x tells whether column x holds that layer's tile. */
    private final char[] rows;

    private final int hash;

    Quadtree(int background, int[] tiles, int[][] quarters, char[] rows) {
        this.background = background;
        this.tiles = tiles;
        this.quarters = quarters;
        this.rows = rows;
        long sum = background + 31L * Arrays.hashCode(tiles) + ((long) Arrays.deepHashCode(quarters) << 32);
        for (char row : rows) {
            sum = (Long.rotateLeft(sum, 29) + row) * 0x9E37_79B9_7F4A_7C15L;
        }
        this.hash = Pool.mix(sum);
    }

    public int background() {
        return background;
    }

    public boolean isEmpty() {
        return tiles.length == 0;
    }

    /** The root's level. */
    int level() {
        return BitLeaves.LEVEL + quarters.length;
    }

    /** The root's number. */
    int root() {
        return isEmpty() ? EMPTY : 1;
    }

    /** Four numbers for each node of a level, to be read only. */
    int[] quarters(int level) {
        return quarters[level - Squares.BASE];
    }

    int leafCount() {
        return isEmpty() ? 1 : rows.length / (layers() * BitLeaves.SIDE);
    }

    /** The number of leaves or that of nodes, whichever is greater. */
    int squareCount() {
        int nodes = 0;
        for (int[] level : quarters) {
            nodes += level.length / 4;
        }
        return Math.max(nodes, leafCount());
    }

    /** The background, with code 0, and then the tiles of the layers. */
    TileCodes palette() {
        int[] all = new int[tiles.length + 1];
        all[0] = background;
        System.arraycopy(tiles, 0, all, 1, tiles.length);
        return new TileCodes(all);
    }

    /** For each square of a level, the last layer in which it has a cell. */
    int[] topLayers(int level) {
        int[] layers = new int[leafCount()];
        for (int at = 0; at < rows.length; at++) {
            if (rows[at] != 0) {
                layers[at / BitLeaves.SIDE / layers()] = at / BitLeaves.SIDE % layers();
            }
        }
        for (int index = 0; index < level - BitLeaves.LEVEL; index++) {
            int[] below = layers;
            layers = new int[quarters[index].length / 4];
            for (int at = 0; at < quarters[index].length; at++) {
                layers[at / 4] = Math.max(layers[at / 4], below[quarters[index][at]]);
            }
        }
        return layers;
    }

    int layers() {
        return tiles.length;
    }

    int tile(int layer) {
        return tiles[layer];
    }

    int row(int leaf, int layer, int y) {
        return rows[(leaf * layers() + layer) * BitLeaves.SIDE + y];
    }

    /** A leaf's cells in reading order, as the codes of a palette in which the background has code 0. */
    int[] codes(int leaf, TileCodes palette) {
        int[] codes = new int[BitLeaves.SIDE * BitLeaves.SIDE];
        for (int layer = 0; layer < layers(); layer++) {
            int code = palette.code(tiles[layer]);
            for (int y = 0; y < BitLeaves.SIDE; y++) {
                for (int cells = row(leaf, layer, y); cells != 0; cells &= cells - 1) {
                    codes[y * BitLeaves.SIDE + Integer.numberOfTrailingZeros(cells)] = code;
                }
            }
        }
        return codes;
    }

    /** The cells of a leaf's row that hold anything but the background. */
    int occupied(int leaf, int y) {
        int cells = 0;
        for (int layer = 0; layer < layers(); layer++) {
            cells |= row(leaf, layer, y);
        }
        return cells;
    }

    /** Counts the cells that hold anything but the background. */
    public BigInteger count() {
        return countLayers(0, layers());
    }

    /** Counts the cells that hold a tile other than the background. */
    public BigInteger count(int tile) {
        int layer = Arrays.binarySearch(tiles, tile);
        return layer < 0 ? BigInteger.ZERO : countLayers(layer, layer + 1);
    }

    private BigInteger countLayers(int from, int to) {
        BigInteger[] counts = new BigInteger[leafCount()];
        for (int leaf = 0; leaf < counts.length; leaf++) {
            int count = 0;
            for (int row = from * BitLeaves.SIDE; row < to * BitLeaves.SIDE; row++) {
                count += Integer.bitCount(rows[leaf * layers() * BitLeaves.SIDE + row]);
            }
            counts[leaf] = BigInteger.valueOf(count);
        }
        for (int[] level : quarters) {
            BigInteger[] below = counts;
            counts = new BigInteger[level.length / 4];
            for (int at = 0; at < level.length; at += 4) {
                counts[at / 4] = below[level[at]]
                        .add(below[level[at + 1]])
                        .add(below[level[at + 2]])
                        .add(below[level[at + 3]]);
            }
        }
        return counts[root()];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quadtree that
                && hash == that.hash
                && background == that.background
                && Arrays.equals(tiles, that.tiles)
                && Arrays.equals(rows, that.rows)
                && Arrays.deepEquals(quarters, that.quarters);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}

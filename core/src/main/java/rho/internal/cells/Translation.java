package rho.internal.cells;

import java.math.BigInteger;

/**
 * Moves a plane by any distance. Each square of the moved plane lies across two by two squares of the old one, at an
 * offset that is the same for a whole level. So equal blocks of four give equal squares, and each is looked at once.
 */
public final class Translation {
    private final Squares squares;
    private final BitLeaves leaves;

    /** Where the new root's top left cell lies in the block of four around it. */
    private final BigInteger left;

    private final BigInteger top;

    private Translation(Squares squares, BitLeaves leaves, BigInteger left, BigInteger top) {
        this.squares = squares;
        this.leaves = leaves;
        this.left = left;
        this.top = top;
    }

    public static Quadtree of(Quadtree tree, BigInteger dx, BigInteger dy) {
        TileCodes palette = tree.palette();
        BitLeaves leaves = new BitLeaves(new Nodes(), palette.bits());
        Squares squares = new Squares(palette, leaves);
        Root root = Packing.unpack(tree, squares).padded(squares);
        while (root.level() < Math.max(dx.bitLength(), dy.bitLength()) + 3) {
            root = root.padded(squares);
        }
        BigInteger half = BigInteger.ONE.shiftLeft(root.level() - 1);
        int moved = new Translation(squares, leaves, half.subtract(dx), half.subtract(dy))
                .cut(root.padded(squares).node(), root.level());
        return Packing.pack(new Root(moved, root.level(), root.background()), squares);
    }

    /** Goes down to list the blocks of each level, and up again to join the squares that are cut from them. */
    private int cut(int block, int rootLevel) {
        int[][] quarters = new int[rootLevel + 1][];
        Numbering blocks = new Numbering(1);
        blocks.number(block);
        for (int level = rootLevel; level > BitLeaves.LEVEL; level--) {
            quarters[level] = new int[4 * blocks.size()];
            Numbering below = new Numbering(quarters[level].length);
            for (int at = 0; at < quarters[level].length; at++) {
                quarters[level][at] = below.number(blockAround(blocks.id(at / 4), at % 4, level - 1));
            }
            blocks = below;
        }
        int[] ids = new int[blocks.size()];
        for (int at = 0; at < ids.length; at++) {
            ids[at] = leaves.leafAt(
                    blocks.id(at), left.intValue() & (BitLeaves.SIDE - 1), top.intValue() & (BitLeaves.SIDE - 1));
        }
        for (int level = Squares.BASE; level <= rootLevel; level++) {
            ids = squares.joinAll(quarters[level], ids);
        }
        return ids[0];
    }

    /** The four squares of a level that a quarter of the square cut from a block lies across. */
    private int blockAround(int block, int quarter, int level) {
        int x = quarter % 2 + (left.testBit(level) ? 1 : 0);
        int y = quarter / 2 + (top.testBit(level) ? 1 : 0);
        int right = reachesTheNext(left, level) ? x + 1 : x;
        int below = reachesTheNext(top, level) ? y + 1 : y;
        return squares.nodes.join(
                sixteenth(block, x, y),
                sixteenth(block, right, y),
                sixteenth(block, x, below),
                sixteenth(block, right, below));
    }

    /** A square that is in line with the old ones needs no neighbour. To leave that out makes more blocks equal. */
    private static boolean reachesTheNext(BigInteger offset, int level) {
        return offset.getLowestSetBit() < level;
    }

    private int sixteenth(int block, int x, int y) {
        return squares.nodes.quarter(squares.nodes.quarter(block, y / 2 * 2 + x / 2), y % 2 * 2 + x % 2);
    }
}

package rho.internal.cells;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A rectangle of a plane, from its top left cell. */
public record Region(BigInteger left, BigInteger top, BigInteger width, BigInteger height) {

    /** One of the four ways to look at a plane from outside. */
    private enum Side {
        LEFT(1, false),
        RIGHT(1, true),
        TOP(2, false),
        BOTTOM(2, true);

        /** The bit of a quarter's index that is set for the half with the greater coordinates. */
        final int axis;

        final boolean greatest;

        Side(int axis, boolean greatest) {
            this.axis = axis;
            this.greatest = greatest;
        }
    }

    /** The smallest region around the occupied cells. */
    public static Region around(Quadtree tree) {
        if (tree.isEmpty()) {
            return new Region(BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO);
        }
        BigInteger left = outermost(tree, Side.LEFT);
        BigInteger top = outermost(tree, Side.TOP);
        return new Region(
                left,
                top,
                outermost(tree, Side.RIGHT).subtract(left).add(BigInteger.ONE),
                outermost(tree, Side.BOTTOM).subtract(top).add(BigInteger.ONE));
    }

    /** Descends with the occupied squares that lie furthest to a side. Each level gives one bit of their coordinate. */
    private static BigInteger outermost(Quadtree tree, Side side) {
        BitSet outermost = new BitSet();
        outermost.set(tree.root());
        BitSet place = new BitSet();
        for (int level = tree.level(); level > BitLeaves.LEVEL; level--) {
            int[] quarters = tree.quarters(level);
            BitSet lesser = half(outermost, quarters, side.axis, 0);
            BitSet greater = half(outermost, quarters, side.axis, side.axis);
            boolean inGreater = side.greatest ? !greater.isEmpty() : lesser.isEmpty();
            outermost = inGreater ? greater : lesser;
            place.set(level - 1, inGreater);
        }
        int lines = 0;
        for (int leaf = outermost.nextSetBit(0); leaf >= 0; leaf = outermost.nextSetBit(leaf + 1)) {
            for (int y = 0; y < BitLeaves.SIDE; y++) {
                int row = tree.occupied(leaf, y);
                lines |= side.axis == Side.LEFT.axis ? row : Integer.signum(row) << y;
            }
        }
        int line = side.greatest ? Integer.highestOneBit(lines) : Integer.lowestOneBit(lines);
        return coordinate(place, tree).add(BigInteger.valueOf(Integer.numberOfTrailingZeros(line)));
    }

    /** The occupied quarters in one half of some nodes. */
    private static BitSet half(BitSet nodes, int[] quarters, int axis, int which) {
        BitSet half = new BitSet();
        for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
            for (int quarter = 0; quarter < 4; quarter++) {
                if ((quarter & axis) == which) {
                    half.set(quarters[4 * node + quarter]);
                }
            }
        }
        half.clear(Quadtree.EMPTY);
        return half;
    }

    /** Takes the bits of a distance from the root's edge. To add them up level by level would cost the square of the levels. */
    private static BigInteger coordinate(BitSet bits, Quadtree tree) {
        byte[] lowestFirst = bits.toByteArray();
        byte[] highestFirst = new byte[lowestFirst.length];
        for (int i = 0; i < lowestFirst.length; i++) {
            highestFirst[lowestFirst.length - 1 - i] = lowestFirst[i];
        }
        return new BigInteger(1, highestFirst).subtract(BigInteger.ONE.shiftLeft(tree.level() - 1));
    }

    /** A square region about 0,0 if anything stands there, and otherwise about an occupied cell towards 0,0. */
    public static Region occupiedSquare(Quadtree tree, int side) {
        BigInteger length = BigInteger.valueOf(side);
        BigInteger half = length.shiftRight(1);
        Region central = new Region(half.negate(), half.negate(), length, length);
        if (central.holdsSomething(tree)) {
            return central;
        }
        BitSet x = new BitSet();
        BitSet y = new BitSet();
        int square = tree.root();
        int innermost = 0;
        for (int level = tree.level(); level > BitLeaves.LEVEL; level--) {
            int quarter = occupiedQuarterNearest(innermost, tree.quarters(level), square);
            innermost = level == tree.level() ? Nodes.SE - quarter : innermost;
            square = tree.quarters(level)[4 * square + quarter];
            x.set(level - 1, quarter % 2 == 1);
            y.set(level - 1, quarter >= 2);
        }
        return new Region(
                coordinate(x, tree).subtract(half), coordinate(y, tree).subtract(half), length, length);
    }

    /** Whether each coordinate in it fits in an {@code int}. */
    public boolean fitsInInts() {
        BigInteger last = left.add(width).max(top.add(height)).subtract(BigInteger.ONE);
        return left.min(top).bitLength() < Integer.SIZE && last.bitLength() < Integer.SIZE;
    }

    private boolean holdsSomething(Quadtree tree) {
        return new Viewport(tree, this, 0)
                .squares(BitLeaves.LEVEL).stream()
                        .anyMatch(leaf -> leaf.x() * BitLeaves.SIDE < width.longValue()
                                && leaf.y() * BitLeaves.SIDE < height.longValue());
    }

    private static int occupiedQuarterNearest(int wanted, int[] quarters, int node) {
        return IntStream.range(0, 4)
                .filter(quarter -> quarters[4 * node + quarter] != Quadtree.EMPTY)
                .boxed()
                .min(Comparator.comparingInt(quarter -> Integer.bitCount(quarter ^ wanted)))
                .orElse(wanted);
    }
}

package rho.viewer.image;

import java.math.BigInteger;

/** A rectangle of cells in the puzzle's plane, or of squares of cells. Its right and bottom edges are not part of it. */
record Extent(BigInteger left, BigInteger top, BigInteger right, BigInteger bottom) {
    static final Extent EMPTY = new Extent(BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO);

    static Extent of(BigInteger left, BigInteger top, BigInteger width, BigInteger height) {
        return new Extent(left, top, left.add(width), top.add(height));
    }

    BigInteger width() {
        return right.subtract(left);
    }

    BigInteger height() {
        return bottom.subtract(top);
    }

    boolean isEmpty() {
        return left.equals(right) || top.equals(bottom);
    }

    /** The smallest rectangle around both. */
    Extent with(Extent other) {
        if (isEmpty() || other.isEmpty()) {
            return other.isEmpty() ? this : other;
        }
        return new Extent(left.min(other.left), top.min(other.top), right.max(other.right), bottom.max(other.bottom));
    }

    /** The squares of 2^level cells a side that these cells touch. */
    Extent inSquares(int level) {
        return isEmpty()
                ? EMPTY
                : new Extent(
                        left.shiftRight(level),
                        top.shiftRight(level),
                        right.negate().shiftRight(level).negate(),
                        bottom.negate().shiftRight(level).negate());
    }
}

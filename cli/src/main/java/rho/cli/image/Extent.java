package rho.cli.image;

import rho.grid.Grid;

/** A rectangle of cells in the puzzle's plane, never empty. A side too long for a long is the largest long. */
record Extent(long left, long top, long width, long height) {
    static Extent of(Grid frame) {
        return new Extent(frame.originX(), frame.originY(), Math.max(1, frame.width()), Math.max(1, frame.height()));
    }

    Extent with(Extent other) {
        long x = Math.min(left, other.left);
        long y = Math.min(top, other.top);
        return new Extent(
                x,
                y,
                Math.max(reach(x, left, width), reach(x, other.left, other.width)),
                Math.max(reach(y, top, height), reach(y, other.top, other.height)));
    }

    private static long reach(long from, long start, long length) {
        long reach = start - from + length;
        return start - from < 0 || reach < 0 ? Long.MAX_VALUE : reach;
    }
}

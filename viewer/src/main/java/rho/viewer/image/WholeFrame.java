package rho.viewer.image;

import java.math.BigInteger;
import java.util.function.IntUnaryOperator;
import rho.grid.Grid;
import rho.grid.Plane;
import rho.grid.Size;

/** All that a frame stands for: its own cells, or the whole pattern of the plane that it is the frame of. */
record WholeFrame(Grid frame) {
    /** A plane is read so many rows at a time, since all its squares would take four times the memory of the image. */
    private static final int BAND = 256;

    Extent extent() {
        if (frame.plane().isPresent()) {
            Plane.Bounds bounds = frame.plane().get().bounds();
            return Extent.of(bounds.left(), bounds.top(), bounds.width(), bounds.height());
        }
        return Extent.of(
                BigInteger.valueOf(frame.originX()),
                BigInteger.valueOf(frame.originY()),
                BigInteger.valueOf(frame.width()),
                BigInteger.valueOf(frame.height()));
    }

    /** Visits the occupied squares of 2^level cells a side, counted from the top left one of the extent. */
    void forEachSquare(int level, Grid.Visitor visitor) {
        Extent cells = extent();
        if (frame.partial() && frame.plane().isPresent()) {
            forEachSquare(frame.plane().orElseThrow(), cells.inSquares(level), level, visitor);
            return;
        }
        IntUnaryOperator column = squaresFrom(cells.left(), level);
        IntUnaryOperator row = squaresFrom(cells.top(), level);
        frame.forEach((x, y, tile) -> visitor.visit(column.applyAsInt(x), row.applyAsInt(y), tile));
    }

    private static void forEachSquare(Plane plane, Extent squares, int level, Grid.Visitor visitor) {
        int rows = squares.height().intValueExact();
        for (int row = 0; row < rows; row += BAND) {
            int above = row;
            Size band = new Size(squares.width().intValueExact(), Math.min(BAND, rows - above));
            plane.overview(squares.left(), squares.top().add(BigInteger.valueOf(above)), band, level)
                    .forEach((x, y, tile) -> visitor.visit(x, above + y, tile));
        }
    }

    /** Maps a distance from an edge, which may lie inside a square, to the number of squares from that one. */
    private static IntUnaryOperator squaresFrom(BigInteger edge, int level) {
        BigInteger side = BigInteger.ONE.shiftLeft(level);
        int inFirst = side.subtract(edge.mod(side))
                .min(BigInteger.valueOf(Integer.MAX_VALUE))
                .intValueExact();
        int shift = Math.min(level, Integer.SIZE - 1);
        return cells -> cells < inFirst ? 0 : 1 + ((cells - inFirst) >> shift);
    }
}

package rho.viewer.image;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import rho.grid.Size;

/**
 * How large an image is, and where its frames lie. It is made of squares, each of {@code 2^level} cells and of
 * {@code scale} pixels a side. All frames have the same level and scale, and keep their place in the puzzle's plane; in a
 * stack, they keep only their column.
 */
final class ImageLayout {
    private static final int LONGEST_SIDE = 16_384;
    private static final long MOST_PIXELS = 1L << 26;
    private static final long MOST_PIXELS_IN_ALL = 1L << 32;

    /** The default scale brings the longer side near this many pixels, in cells of at most the next. */
    private static final int COMFORTABLE_SIDE = 640;

    private static final int COMFORTABLE_CELL = 32;

    /** A pattern that is scaled down gets at most this many squares a side. */
    private static final int OVERVIEW_SIDE = 1024;

    /**
     * What is to be drawn.
     *
     * @param frames the extents of the frames that have been looked at so far
     * @param count the number of frames in all
     * @param onPlane whether any is the frame of a plane, whose pattern may have any size and may move any distance
     */
    record Request(List<Extent> frames, int count, boolean onPlane, boolean stack, Optional<Integer> scale) {}

    private final Request request;
    private final int level;
    private final Extent around;
    private final BigInteger columns;
    private final BigInteger rows;
    private final int scale;

    private ImageLayout(Request request, int level) {
        this.request = request;
        this.level = level;
        this.around =
                request.frames().stream().reduce(Extent.EMPTY, Extent::with).inSquares(level);
        this.columns = around.width().max(BigInteger.ONE);
        this.rows = request.stack()
                ? request.frames().stream().map(this::rowsInStack).reduce(BigInteger.ZERO, BigInteger::add)
                : around.height().max(BigInteger.ONE);
        int comfortable =
                BigInteger.valueOf(COMFORTABLE_SIDE).divide(columns.max(rows)).intValue();
        this.scale = request.scale().orElse(Math.max(1, Math.min(COMFORTABLE_CELL, comfortable)));
    }

    /** Refuses an image that is too large. */
    static ImageLayout of(Request request) {
        ImageLayout cellByCell = new ImageLayout(request, 0);
        ImageLayout layout = cellByCell.isBetterAsOverview() ? cellByCell.overview() : cellByCell;
        if (!layout.isWithinLimits(layout.scale)) {
            throw layout.tooLarge();
        }
        return layout;
    }

    /** Whoever gives a scale or asks for a stack wants to see each cell, even of a large pattern, if that can be done. */
    private boolean isBetterAsOverview() {
        if (!request.onPlane()) {
            return !isWithinLimits(1);
        }
        boolean wantsCells = request.scale().isPresent() || request.stack();
        return !(wantsCells && isWithinLimits(scale));
    }

    /** The finest level that is small enough. A stack may be as wide as it has frames, since each keeps a row at least. */
    private ImageLayout overview() {
        BigInteger most = BigInteger.valueOf(Math.max(OVERVIEW_SIDE, request.stack() ? request.count() : 0));
        int coarser = Math.max(0, longestSide(0).bitLength() - most.bitLength());
        while (longestSide(coarser).compareTo(most) > 0) {
            coarser++;
        }
        return new ImageLayout(request, coarser);
    }

    private BigInteger longestSide(int coarser) {
        List<Extent> places = request.stack() ? request.frames() : List.of(around);
        return places.stream()
                .map(place -> place.inSquares(coarser).height())
                .reduce(around.inSquares(coarser).width(), BigInteger::max);
    }

    private boolean isWithinLimits(int side) {
        if (columns.max(rows).compareTo(BigInteger.valueOf(LONGEST_SIDE / side)) > 0) {
            return false;
        }
        long pixels = columns.longValueExact() * rows.longValueExact() * side * side;
        return pixels <= MOST_PIXELS && (request.stack() || pixels * request.count() <= MOST_PIXELS_IN_ALL);
    }

    private ImageTooLargeException tooLarge() {
        String frames = request.count() == 1 ? "" : ", " + request.count() + " frames";

        return new ImageTooLargeException(
                "the image is too large (at least " + columns.longValueExact() * scale + "x"
                        + rows.longValueExact() * scale + " pixels, scale " + scale + frames
                        + "): the limits are 16,384 pixels a side, 2^26 a frame and 2^32 in all",
                request.count(),
                scale);
    }

    int level() {
        return level;
    }

    int scale() {
        return scale;
    }

    /** In pixels. */
    Size size() {
        return new Size(columns.intValueExact() * scale, rows.intValueExact() * scale);
    }

    /** The column of a frame's top left square. */
    int left(Extent frame) {
        return frame.inSquares(level).left().subtract(around.left()).intValueExact();
    }

    /** The row of a frame's top left square, unless it is in a stack. */
    int top(Extent frame) {
        return frame.inSquares(level).top().subtract(around.top()).intValueExact();
    }

    /** An empty frame leaves a row empty. */
    BigInteger rowsInStack(Extent frame) {
        return frame.inSquares(level).height().max(BigInteger.ONE);
    }
}

package rho.internal.detect;

import rho.grid.Grid;
import rho.spi.DetectorSpec;
import rho.spi.FrameDetector;

/** The longest unbroken run of occupied cells, along a row or a column. */
public final class Line implements FrameDetector {
    public Line() {}

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("The longest run of occupied cells in a row or a column");
    }

    @Override
    public double score(Grid frame) {
        int[] longest = {0};
        frame.forEach((x, y, tile) -> {
            int across = x == 0 || !frame.occupied(x - 1, y) ? run(frame, x, y, 1, 0, frame.width()) : 0;
            int down = y == 0 || !frame.occupied(x, y - 1) ? run(frame, x, y, 0, 1, frame.height()) : 0;
            longest[0] = Math.max(longest[0], Math.max(across, down));
        });
        return longest[0];
    }

    /** A run may cross an edge that wraps, but ends when it has gone all the way round. */
    private static int run(Grid frame, int x, int y, int dx, int dy, int side) {
        int length = 1;
        while (length < side && frame.occupied(x + length * dx, y + length * dy)) {
            length++;
        }
        return length;
    }
}

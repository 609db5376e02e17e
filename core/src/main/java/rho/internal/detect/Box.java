package rho.internal.detect;

import java.util.stream.IntStream;
import rho.grid.Grid;
import rho.spi.DetectorSpec;
import rho.spi.FrameDetector;

/** The smaller the box around the occupied cells, the better. For straight-line motion its size is convex in time. */
public final class Box implements FrameDetector {
    public Box() {}

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("The smallest box around the cells, by width plus height");
    }

    @Override
    public boolean hasSinglePeak() {
        return true;
    }

    @Override
    public double score(Grid frame) {
        IntStream.Builder xs = IntStream.builder();
        IntStream.Builder ys = IntStream.builder();
        frame.forEach((x, y, tile) -> {
            xs.add(x);
            ys.add(y);
        });
        return -extent(xs, frame.width(), frame.wraps()) - extent(ys, frame.height(), frame.wraps());
    }

    /** The whole side, less the gap around the ends; on a side that wraps, less the widest gap anywhere. */
    private static double extent(IntStream.Builder unsorted, int side, boolean wraps) {
        int[] places = unsorted.build().sorted().toArray();
        if (places.length == 0) {
            return Double.NaN;
        }
        int gap = side - 1 - places[places.length - 1] + places[0];
        for (int i = 1; wraps && i < places.length; i++) {
            gap = Math.max(gap, places[i] - places[i - 1] - 1);
        }
        return side - gap;
    }
}

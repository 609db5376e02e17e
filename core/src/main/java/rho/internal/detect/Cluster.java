package rho.internal.detect;

import rho.grid.Grid;
import rho.spi.AxisDetector;
import rho.spi.DetectorSpec;

/** Any drawing is made of cells that touch, whether it is filled, outlined or a thin diagonal. */
public final class Cluster implements AxisDetector {
    public Cluster() {}

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("Pairs of cells that touch, beyond what chance gives; the default");
    }

    /** In a dense crowd the number of occupied cells swings, and the pairs with it, so what chance gives is taken off. */
    @Override
    public double score(Grid frame) {
        double cells = frame.count();
        double area = (double) frame.width() * frame.height();
        return (double) frame.touching() - Math.floor(4 * cells * (cells - 1) / Math.max(1, area));
    }

    /** Grows with the pairs that could touch: those in one line, or in neighbouring lines. */
    @Override
    public double scoreAxis(int[] counts, boolean wraps) {
        long twice = 0;
        int previous = wraps && counts.length > 2 ? counts[counts.length - 1] : 0;
        for (int count : counts) {
            twice += (long) count * (count + 2 * previous);
            previous = count;
        }
        return (double) twice;
    }
}

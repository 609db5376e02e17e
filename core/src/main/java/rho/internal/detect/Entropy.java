package rho.internal.detect;

import java.util.Arrays;
import rho.grid.Grid;
import rho.spi.AxisDetector;
import rho.spi.DetectorSpec;

/** Cuts the frame into blocks, and measures in bits how far their counts are from an even spread. */
public final class Entropy implements AxisDetector {
    private static final int BLOCKS = 12;

    public Entropy() {}

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("How unevenly the cells fall into 12x12 blocks");
    }

    @Override
    public double score(Grid frame) {
        double[] counts = new double[BLOCKS * BLOCKS];
        frame.forEach((x, y, tile) -> counts[block(y, frame.height()) * BLOCKS + block(x, frame.width())]++);
        double[] shares = new double[counts.length];
        Arrays.setAll(shares, i -> share(i / BLOCKS, frame.height()) * share(i % BLOCKS, frame.width()));
        return divergence(counts, shares);
    }

    @Override
    public double scoreAxis(int[] counts, boolean wraps) {
        double[] blocks = new double[BLOCKS];
        for (int place = 0; place < counts.length; place++) {
            blocks[block(place, counts.length)] += counts[place];
        }
        double[] shares = new double[BLOCKS];
        Arrays.setAll(shares, block -> share(block, counts.length));
        return divergence(blocks, shares);
    }

    private static int block(int place, int side) {
        return (int) ((long) place * BLOCKS / side);
    }

    /** The part of a side that a block covers. Blocks differ by a cell where the side does not divide. */
    private static double share(int block, long side) {
        return (double) (firstPlace(block + 1, side) - firstPlace(block, side)) / (double) side;
    }

    private static long firstPlace(int block, long side) {
        return (block * side + BLOCKS - 1) / BLOCKS;
    }

    private static double divergence(double[] counts, double[] shares) {
        double total = Arrays.stream(counts).sum();
        double nats = 0;
        for (int i = 0; i < counts.length; i++) {
            nats += counts[i] == 0 ? 0 : counts[i] / total * Math.log(counts[i] / total / shares[i]);
        }
        return nats / Math.log(2);
    }
}

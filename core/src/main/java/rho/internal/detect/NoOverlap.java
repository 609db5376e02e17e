package rho.internal.detect;

import rho.grid.Grid;
import rho.spi.DetectorSpec;
import rho.spi.FrameDetector;

/** Whoever draws a picture with points tends to give each its own cell. Every point on top of another costs one. */
public final class NoOverlap implements FrameDetector {
    public NoOverlap() {}

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("The fewest points that share a cell");
    }

    @Override
    public double score(Grid frame) {
        int[] score = {0};
        frame.forEach((x, y, tile) -> score[0] -= tile > '1' && tile <= '9' ? tile - '1' : 0);
        return score[0];
    }
}

package rho.spi;

/**
 * A frame detector that can also judge each axis alone. For a puzzle whose two {@link Parts} are its axes, W + H frames
 * then stand in for W x H. An axis's score only suggests where to look: a hit always rests on whole frames.
 */
public interface AxisDetector extends FrameDetector {
    /**
     * Returns how promising one axis is; higher is more so.
     *
     * @param counts the frame's {@link rho.grid.Grid#columnCounts} or {@link rho.grid.Grid#rowCounts}
     * @param wraps whether the last count lies next to the first
     */
    double scoreAxis(int[] counts, boolean wraps);
}

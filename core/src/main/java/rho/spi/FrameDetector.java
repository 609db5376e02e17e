package rho.spi;

import rho.grid.Grid;

/** Says how striking a frame is. The engine scores the frames, and decides whether one stands clear of the rest. */
public non-sealed interface FrameDetector extends Detector {
    /**
     * Returns a score on any scale; higher is more striking, and NaN is no opinion. This must depend on the frame
     * alone, and is called from several threads at once.
     */
    double score(Grid frame);

    /**
     * Tells whether the score of points that gather and part for ever rises to one peak and then falls. The engine then
     * finds that peak in {@linkplain Grid#unbounded unbounded} frames by bisection, and needs no period.
     *
     * @implSpec False.
     */
    default boolean hasSinglePeak() {
        return false;
    }
}

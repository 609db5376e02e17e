package rho.spi;

/**
 * A {@link Drift} whose shape is a pile of rows that never repeats as a whole, but whose moves look only at its top.
 * The offset is the height of the pile.
 *
 * <p>Take two steps, and let d be the deepest row that any move between them looked at, measured from the first top.
 * If the top d rows are equal at both, the moves that follow see the same rows, do the same things, and leave the same
 * top d rows again, for ever. That proof is only as true as the depths that {@link #probe} reports.
 *
 * @param <K> the pile, with whatever else decides the next move
 */
public interface Window<K> extends Drift<K> {
    /**
     * The outcome of one move.
     *
     * @param shape the next shape
     * @param gain how far the top rose
     * @param depth how many rows, counted down from the old top, include every row that the move read or changed
     * @param <K> the shape's type
     */
    record Probe<K>(K shape, long gain, int depth) {
        /** Refuses a negative depth. */
        public Probe {
            if (depth < 0) {
                throw new IllegalArgumentException("a probe's depth cannot be negative: " + depth);
            }
        }
    }

    /** Makes one move. It must not change its argument. */
    Probe<K> probe(K shape);

    /**
     * Returns a value that holds the top {@code depth} rows and all of the shape that is not rows, such as whose turn
     * it is. It is asked for at every step with a depth of 0, and also with depths that pass the bottom of the pile.
     */
    Object top(K shape, int depth);

    /**
     * Returns how many top rows the value, the frame and the questions read. At a far step, the rows below those are
     * not the real ones.
     */
    int visibleRows();

    /** Probes, and forgets the depth. Do not override this. */
    @Override
    default Shifted<K> move(K shape) {
        Probe<K> probe = probe(shape);
        return new Shifted<>(probe.shape(), probe.gain());
    }
}

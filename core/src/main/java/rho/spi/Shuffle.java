package rho.spi;

/**
 * A puzzle that carries tokens around without looking at them, such as letters that slide. Once the shape repeats,
 * every lap moves the tokens in the same way, and a power of that move reaches any step.
 *
 * @param <K> the shape
 * @param <T> a token, an immutable value; equal tokens shorten the period
 */
public interface Shuffle<K, T> extends Puzzle<Placed<K, T>> {
    /**
     * The outcome of one move.
     *
     * @param shape the next shape
     * @param from for each place, the place that its token came from; a place may appear more than once, or not at all
     * @param <K> the shape's type
     */
    @SuppressWarnings("ArrayRecordComponent") // Moves are never compared, and may hold millions of places.
    record Move<K>(K shape, int[] from) {}

    /** Makes one move. It must not change its argument. */
    Move<K> move(K shape);

    /** Moves the shape and carries the tokens along. Do not override this. */
    @Override
    default Placed<K, T> step(Placed<K, T> state) {
        return Model.<K, T>shuffle(this::move).step(state);
    }
}

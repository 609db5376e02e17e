package rho.spi;

/**
 * A puzzle whose shape repeats while an offset grows, such as a gliding pattern or a running total. The move cannot see
 * the offset, so every lap of the shape gains the same amount.
 *
 * @param <K> the shape
 */
public interface Drift<K> extends Puzzle<Shifted<K>> {
    /** Returns the next shape, and how much this step adds to the offset. It must not change its argument. */
    Shifted<K> move(K shape);

    /** Moves the shape and adds up the offset. Do not override this. */
    @Override
    default Shifted<K> step(Shifted<K> state) {
        return Model.drift(this::move).step(state);
    }
}

package rho.spi;

/**
 * What a move does to a load. Effects compose, so rho can take 2, 4, 8, ... laps at once. {@link Affine}, {@link Matrix},
 * {@link Counts} and {@link Both} come with rho, and you may write your own.
 *
 * @param <V> the load
 * @param <E> the implementing class, which must be immutable
 */
public interface Effect<V, E extends Effect<V, E>> {
    /** Returns the load after this effect. */
    V apply(V load);

    /**
     * Returns the one effect that does this and then the next: {@code a.then(b).apply(v)} must equal
     * {@code b.apply(a.apply(v))}. rho tests that whenever it squares an effect.
     */
    E then(E next);
}

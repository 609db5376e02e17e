package rho.spi;

import java.util.List;

/**
 * The state of a {@link Shuffle}.
 *
 * @param shape the places, which repeat soon
 * @param tokens what stands on each place, in an order of the puzzle's choosing
 * @param <K> the shape's type
 * @param <T> a token's type
 */
public record Placed<K, T>(K shape, List<T> tokens) {
    /** Keeps an unmodifiable copy of the tokens. */
    public Placed {
        tokens = List.copyOf(tokens);
    }
}

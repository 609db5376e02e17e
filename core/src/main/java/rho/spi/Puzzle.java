package rho.spi;

import java.util.Map;
import java.util.Optional;
import rho.grid.Grid;
import rho.grid.Plane;

/**
 * The rules of a deterministic simulation. This is a whole plugin:
 *
 * <pre>{@code
 * public class Collatz implements Puzzle<Long> {
 *     public Long parse(Input input) { return input.number(); }
 *     public Long step(Long n) { return n % 2 == 0 ? n / 2 : 3 * n + 1; }
 * }
 * }</pre>
 *
 * <p>Each run gets a new instance, so {@link #parse} may keep the rules in fields. Whatever a step changes is
 * the state: its argument, all that this refers to, and those fields.
 *
 * <p>If the state never repeats, or only after too long, implement {@link Modelled} and return a {@link Model}, or
 * one of {@link Parts}, {@link Drift}, {@link Window}, {@link Shuffle} and {@link Jump}.
 *
 * @param <S> the state, of any type. It can repeat only if it holds no count of the steps
 */
public interface Puzzle<S> {
    /** Returns the state at step 0. To refuse the input, throw what {@link Input#error} returns. */
    S parse(Input input);

    /** Returns the next state. It may be the argument, changed. It must depend on nothing outside the puzzle. */
    S step(S state);

    /**
     * Returns what is printed for a state. An array, or an object without {@code toString}, prints its contents.
     *
     * @implSpec The state itself.
     */
    default Object value(S state) {
        return state;
    }

    /**
     * Returns the picture of a state, for frame detectors, images and the player.
     *
     * @implSpec The state if it is a {@link Grid}, a {@code char[][]}, a {@code boolean[][]} or an {@code int[][]}, its
     *     {@link Plane#frame} if it is a plane, and otherwise nothing.
     */
    default Optional<Grid> frame(S state) {
        if (state instanceof Plane plane) {
            return Optional.of(plane.frame());
        }
        return state instanceof Grid grid ? Optional.of(grid) : ArrayFrames.of(state);
    }

    /**
     * Returns the colours of some tiles in images and the player, as in {@code Map.of('#', 0xFF8000)}. The background may be among
     * them. It is called after {@link #parse}.
     *
     * @implSpec None, so rho chooses.
     */
    default Map<Character, Integer> colours() {
        return Map.of();
    }

    /**
     * Returns the name by which users run this puzzle.
     *
     * @implSpec The class's name in kebab case: {@code game-of-life} for {@code GameOfLife}.
     */
    default String name() {
        return DefaultName.of(getClass());
    }

    /**
     * Declares parameters, questions and examples. This is called before {@link #parse}.
     *
     * @implSpec Declares nothing.
     */
    default void declare(Spec<S> spec) {}
}

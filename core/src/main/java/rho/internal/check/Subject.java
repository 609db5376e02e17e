package rho.internal.check;

import java.util.List;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Faults;
import rho.spi.Drift;
import rho.spi.Placed;
import rho.spi.Puzzle;
import rho.spi.Shifted;
import rho.spi.Window;

/** A new instance of a puzzle, and the state that it parsed. The checks step it directly, around the engine. */
public record Subject<S>(Puzzle<S> puzzle, S first, Clock clock) {
    private static final int COMPARED_ROWS = 64;

    S step(S state) {
        clock.tick();
        return Faults.present(puzzle.step(state), "step");
    }

    /** What must be a value: the state, except that only the top of a window's pile is ever compared. */
    @SuppressWarnings("unchecked")
    Object comparable(S state) {
        return puzzle instanceof Window<?> window && state instanceof Shifted<?> shifted
                ? List.of(((Window<Object>) window).top(shifted.shape(), COMPARED_ROWS), shifted.offset())
                : state;
    }

    /** What must repeat. */
    Object repeating(S state) {
        if (state instanceof Shifted<?> shifted && puzzle instanceof Drift<?>) {
            return shifted.shape();
        }
        return state instanceof Placed<?, ?> placed ? placed.shape() : state;
    }
}

package rho.internal.model;

import java.util.Optional;
import java.util.function.Function;
import rho.grid.Grid;
import rho.internal.cycle.Clock;
import rho.internal.purity.Keeper;
import rho.internal.purity.Mistakes;
import rho.internal.purity.Transcript;
import rho.spi.Puzzle;

/** An instance of a puzzle that has parsed its input. The checks step it directly, around the engine. */
public record PlainSteps<S>(
        EngineModel<S> model,
        Function<S, Object> value,
        Function<S, Optional<Grid>> frame,
        Keeper keeper,
        Clock clock) {
    public S step(S state) {
        clock.tick();
        return Mistakes.refuseNull(model.step(state), "step");
    }

    /** A state's value, or what asking for it throws: a run that is not asked for this value must not fail over it. */
    public Object valueOrFailure(S state) {
        try {
            return value.apply(state);
        } catch (RuntimeException e) {
            return e.getClass();
        }
    }

    /** The value in a form that later steps leave alone, and that any instance of the puzzle can compare. */
    public Transcript keptValue(S state) {
        return Transcript.of(valueOrFailure(state), part -> part instanceof Puzzle && keeper.isConstant(part));
    }
}

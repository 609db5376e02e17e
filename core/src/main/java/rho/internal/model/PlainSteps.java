package rho.internal.model;

import rho.internal.cycle.Clock;
import rho.internal.purity.Contents;
import rho.internal.purity.Equality;
import rho.internal.purity.Mistakes;
import rho.spi.Puzzle;

/** An instance of a puzzle that has parsed its input. The checks step it directly, around the engine. */
public record PlainSteps<S>(Puzzle<S> puzzle, EngineModel<S> model, Clock clock) {
    public S step(S state) {
        clock.tick();
        return Mistakes.refuseNull(model.step(state), "step");
    }

    /** Asks for all that is shown of a state. */
    public void show(S state) {
        puzzle.value(state);
        puzzle.frame(state);
    }

    /** A state's value, or what asking for it throws: a run that is not asked for this value must not fail over it. */
    public Object value(S state) {
        try {
            return Mistakes.refuseNull(puzzle.value(state), "value");
        } catch (RuntimeException e) {
            return e.getClass();
        }
    }

    /** The value in a form that later steps leave alone, and that can be compared with equals. */
    public Object keptValue(S state) {
        Object value = value(state);
        if (Equality.identityPart(value).isPresent()) {
            return Equality.fingerprint(value);
        }
        return Contents.isConstant(value) ? value : Equality.text(value);
    }
}

package rho.internal.check;

import rho.internal.cycle.Clock;
import rho.internal.model.Structure;
import rho.internal.purity.Contents;
import rho.internal.purity.Equality;
import rho.internal.purity.Mistake;
import rho.spi.Puzzle;

/** An instance of a puzzle that has parsed its input. The checks step it directly, around the engine. */
public record Subject<S>(Puzzle<S> puzzle, Structure<S> structure, Clock clock) {
    public S step(S state) {
        clock.tick();
        return Mistake.refuseNull(structure.step(state), "step");
    }

    /** A state's value, or what asking for it throws: a run that is not asked for this value must not fail over it. */
    Object value(S state) {
        try {
            return Mistake.refuseNull(puzzle.value(state), "value");
        } catch (RuntimeException e) {
            return e.getClass();
        }
    }

    /** The value in a form that later steps leave alone, and that can be compared with equals. */
    Object keptValue(S state) {
        Object value = value(state);
        if (Equality.identityPart(value).isPresent()) {
            return Equality.fingerprint(value);
        }
        return Contents.isConstant(value) ? value : Equality.text(value);
    }
}

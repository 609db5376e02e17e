package rho.internal.model.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.internal.cycle.LeastLap;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.internal.purity.Keeper;
import rho.internal.purity.Kept;
import rho.internal.purity.StateFields;
import rho.internal.purity.Transcript;
import rho.spi.Lap;
import rho.spi.RhoException;

/**
 * The loop that a user is shown for a live state. It leaves out what the state's own equals does, and the puzzle's
 * caches, which may fill for a whole lap after the rest has begun to repeat.
 */
record LoopThatMatters<S>(Walk<S> walk, UnaryOperator<S> rule, RunContext context) {
    /** Takes the least lap whose ends are alike in everything. */
    Lap of(Lap lap) {
        List<StateFields> fields =
                new ArrayList<>(context.hidden().state().each().values());
        boolean hasCaches = fields.removeIf(field -> isACache(field, lap));
        boolean hasEquals = Keeper.isValue(walk.at(lap.start()), context.hidden());
        Function<S, Object> key = state -> List.of(
                hasEquals ? context.keeper().copy(state) : "",
                loosely(new Object[] {
                    hasEquals ? "" : state,
                    fields.stream().map(StateFields::read).toArray()
                }),
                loosely(hasCaches ? valueOf(state) : ""));
        Walk<Object> keys = walk.map(key);
        Walk<Object> ahead = walk.another().map(key);
        return hasEquals ? LeastLap.ofEquals(keys, ahead, lap) : LeastLap.earliest(keys, ahead, lap);
    }

    /** An array that a field holds counts by its contents here, since the first state often is one. */
    private Transcript loosely(Object object) {
        return Transcript.of(object, context.hidden()::isToken);
    }

    private Object valueOf(S state) {
        try {
            return context.values().value().apply(state);
        } catch (RuntimeException e) {
            return e.getClass();
        }
    }

    /** A cache has filled, and is at rest in the loop. If it is emptied there, it fills within a lap, and all else goes on as before. */
    private boolean isACache(StateFields field, Lap lap) {
        walk.at(0);
        Kept<Object> empty = field.saveWith("", context.hidden()::isConstant);
        Transcript atFirst = loosely(field.read());
        S first = walk.at(lap.start());
        Transcript full = loosely(field.read());
        if (full.equals(atFirst)) {
            return false;
        }
        Transcript rest = allBut(field, first);
        for (long steps = 1; steps < lap.period(); steps += 1 + steps / 8) {
            walk.at(lap.start() + steps);
            if (!full.equals(loosely(field.read()))) {
                return false;
            }
        }
        S state = walk.take(lap.start());
        try {
            empty.restore();
            state = afterALap(state, lap);
            Transcript refilled = loosely(field.read());
            state = afterALap(state, lap);
            return refilled.equals(loosely(field.read())) && rest.equals(allBut(field, state));
        } catch (RhoException e) {
            throw e;
        } catch (RuntimeException e) {
            return false;
        }
    }

    private Transcript allBut(StateFields field, S state) {
        Map<String, StateFields> others = context.hidden().state().each();
        others.keySet().removeAll(field.each().keySet());
        return loosely(new Object[] {
            state, others.values().stream().map(StateFields::read).toArray()
        });
    }

    private S afterALap(S from, Lap lap) {
        S state = from;
        for (long step = 0; step < lap.period(); step++) {
            context.clock().tick();
            state = rule.apply(state);
        }
        return state;
    }
}

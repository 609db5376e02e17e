package rho.internal.model;

import java.util.List;
import java.util.Optional;
import rho.internal.purity.Equality;
import rho.internal.purity.Mistakes;
import rho.internal.purity.Snapshot;
import rho.spi.Problem;

/** The checks on states that must be immutable values. */
final class ValueChecks<S> extends StepChecks<S> {
    ValueChecks(PlainSteps<S> one, S first, PlainSteps<S> twin, S same) {
        super(one, first, twin, same);
    }

    @Override
    protected List<Problem> check(int step) {
        EngineModel<S> model = one.model();
        Optional<String> identity = Equality.identityPart(model.comparable(state));
        if (identity.isPresent()) {
            return withoutEquality(identity.get());
        } else if (!model.agrees(state, same)) {
            return List.of(
                    step > 0
                            ? Mistakes.notDeterministic(step - 1)
                            : new Problem(
                                    "two parses of one input are not equal, so the state has no value equality",
                                    "make the state a record of values, or write equals and hashCode over all its fields"));
        } else if (model.comparable(state).hashCode() != model.comparable(same).hashCode()) {
            return List.of(new Problem(
                    "equal states have different hash codes", "compute hashCode from what equals compares"));
        }
        Optional<Object> value = hidden.isInDoubt() ? Optional.of(one.keptValue(state)) : Optional.empty();
        S next = one.step(state);
        hidden.sample();
        one.show(state);
        if (!model.agrees(state, same)) {
            return List.of(
                    new Problem("step, value or frame changes its argument in place, at step " + step, CHANGES.mend()));
        }
        boolean valueShifts = value.isPresent() && !value.get().equals(one.keptValue(state));
        if (valueShifts || !model.agrees(next, one.step(state))) {
            return List.of(Mistakes.notDeterministic(step));
        }
        state = next;
        same = twin.step(same);
        return List.of();
    }

    private List<Problem> withoutEquality(String type) {
        Problem identity = new Problem(
                "the state has no value equality: " + type + " is compared by identity",
                (type.endsWith("[]") ? "replace the array with Longs, a List or a Grid" : "make it a record")
                        + ", or write equals and hashCode; rules that never change belong in the puzzle's fields");
        Snapshot before = Snapshot.ofState(one.model().comparable(state));
        one.step(state);
        return before.hasChanged() ? List.of(identity, CHANGES) : List.of(identity);
    }
}

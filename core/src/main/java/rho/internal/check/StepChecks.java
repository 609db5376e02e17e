package rho.internal.check;

import java.util.List;
import java.util.Optional;
import rho.internal.cycle.Budget;
import rho.internal.model.Structure;
import rho.internal.purity.Contents;
import rho.internal.purity.Equality;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Mistake;
import rho.internal.purity.Snapshot;

/** Checks that the step is a function of the state, by running two instances of a puzzle side by side. */
public final class StepChecks<S> {
    private static final int STEPS = 256;

    /** A state that grows without end is not followed until the heap is full. */
    private static final long WORK = 1 << 22;

    private static final Mistake CHANGES = new Mistake(
            "step changes its argument in place", Mistake.changedInPlace(0).mend());

    private final Subject<S> one;
    private final Subject<S> twin;
    private final Structure<S> model;
    private final HiddenState hidden;
    private S state;
    private S same;
    private Optional<S> copy = Optional.empty();

    private StepChecks(Subject<S> one, S first, Subject<S> twin, S same) {
        this.one = one;
        this.twin = twin;
        this.model = one.structure();
        this.state = first;
        this.same = same;
        this.hidden = new HiddenState(one.puzzle(), model, model.comparable(first));
    }

    /** Takes two instances, and the state that each has parsed. */
    public static <S> List<Mistake> mistakes(Subject<S> one, S first, Subject<S> twin, S same) {
        StepChecks<S> checks = new StepChecks<>(one, first, twin, same);
        List<Mistake> mistakes = checks.sideBySide();
        checks.hidden.look();
        boolean blamesAField = checks.hidden.hasChanged() || !mistakes.isEmpty();
        return checks.hidden
                .mistake()
                .filter(mistake -> blamesAField && !mistakes.contains(CHANGES))
                .map(List::of)
                .orElse(mistakes);
    }

    private List<Mistake> sideBySide() {
        Budget budget = new Budget(WORK + 2 * Contents.size(state));
        try {
            for (int step = 0; step < STEPS && budget.allowsStep(state); step++) {
                List<Mistake> mistakes = model.changesInPlace() ? stepInPlace(step) : stepValue(step);
                if (!mistakes.isEmpty()) {
                    return mistakes;
                }
                hidden.sample();
            }
        } catch (ArithmeticException e) {
            // Numbers that outgrow their type have failed loudly, as they should.
        }
        return List.of();
    }

    private List<Mistake> stepValue(int step) {
        Optional<String> identity = Equality.identityPart(model.comparable(state));
        if (identity.isPresent()) {
            return withoutEquality(identity.get());
        } else if (!model.agrees(state, same)) {
            return List.of(
                    step > 0
                            ? Mistake.notDeterministic(step - 1)
                            : new Mistake(
                                    "two parses of one input are not equal, so the state has no value equality",
                                    "make the state a record of values, or write equals and hashCode over all its fields"));
        } else if (model.comparable(state).hashCode() != model.comparable(same).hashCode()) {
            return List.of(new Mistake(
                    "equal states have different hash codes", "compute hashCode from what equals compares"));
        }
        Optional<Object> value = hidden.isInDoubt() ? Optional.of(one.keptValue(state)) : Optional.empty();
        S next = one.step(state);
        hidden.sample();
        show(one, state);
        if (!model.agrees(state, same)) {
            return List.of(
                    new Mistake("step, value or frame changes its argument in place, at step " + step, CHANGES.mend()));
        }
        boolean valueShifts = value.isPresent() && !value.get().equals(one.keptValue(state));
        if (valueShifts || !model.agrees(next, one.step(state))) {
            return List.of(Mistake.notDeterministic(step));
        }
        state = next;
        same = twin.step(same);
        return List.of();
    }

    private List<Mistake> withoutEquality(String type) {
        Mistake identity = new Mistake(
                "the state has no value equality: " + type + " is compared by identity",
                (type.endsWith("[]") ? "replace the array with Longs, a List or a Grid" : "make it a record")
                        + ", or write equals and hashCode; rules that never change belong in the puzzle's fields");
        Snapshot before = Snapshot.ofState(model.comparable(state));
        one.step(state);
        return before.hasChanged() ? List.of(identity, CHANGES) : List.of(identity);
    }

    /** Such a state need not have equality, so values are compared. At each power of two the twin is copied. */
    private List<Mistake> stepInPlace(int step) {
        Object value = one.keptValue(state);
        if (!value.equals(twin.keptValue(same))) {
            return List.of(Mistake.notDeterministic(Math.max(0, step - 1)));
        } else if (copy.isPresent() && !value.equals(twin.keptValue(copy.get()))) {
            return List.of(new Mistake(
                    "a copy of the state goes another way than the state, by step " + step,
                    "make copy carry over every field"));
        }
        Optional<Snapshot> copied = Optional.empty();
        if (Integer.bitCount(step) == 1) {
            Snapshot before = Snapshot.ofState(same);
            show(twin, same);
            if (before.hasChanged()) {
                return List.of(new Mistake("value or frame changes the state", "change it only in the step"));
            }
            copy = twin.structure().copy(same);
            copied = copy.map(Snapshot::ofState);
        }
        twin.step(same);
        if (copied.isPresent() && copied.get().hasChanged()) {
            return List.of(Mistake.sharedCopy());
        }
        one.step(state);
        copy.ifPresent(twin::step);
        return List.of();
    }

    private void show(Subject<S> subject, S shown) {
        subject.puzzle().value(shown);
        subject.puzzle().frame(shown);
    }
}

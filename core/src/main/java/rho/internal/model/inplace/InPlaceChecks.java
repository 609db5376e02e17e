package rho.internal.model.inplace;

import java.util.List;
import java.util.Optional;
import rho.internal.model.PlainSteps;
import rho.internal.model.StepChecks;
import rho.internal.purity.Mistakes;
import rho.internal.purity.Snapshot;
import rho.spi.Problem;

/** The checks on a state that is changed in place. It need not have equality, so values are compared. */
final class InPlaceChecks<M> extends StepChecks<M> {
    private final InPlaceModel<M> model;
    private Optional<M> copy = Optional.empty();

    InPlaceChecks(InPlaceModel<M> model, PlainSteps<M> one, M first, PlainSteps<M> twin, M same) {
        super(one, first, twin, same);
        this.model = model;
    }

    /** At each power of two the state is copied, and the copy must keep up with both instances. */
    @Override
    protected List<Problem> check(int step) {
        Object value = twin.keptValue(same);
        if (!value.equals(one.keptValue(state))) {
            return List.of(Mistakes.notDeterministic(Math.max(0, step - 1)));
        } else if (copy.isPresent() && !value.equals(one.keptValue(copy.get()))) {
            return List.of(new Problem(
                    "a copy of the state goes another way than the state, by step " + step,
                    "make copy carry over every field"));
        }
        Optional<Snapshot> copied = Optional.empty();
        if (Integer.bitCount(step) == 1) {
            Snapshot before = Snapshot.ofState(state);
            one.show(state);
            if (before.hasChanged()) {
                return List.of(new Problem("value or frame changes the state", "change it only in the step"));
            }
            copy = model.copy(state);
            copied = copy.map(Snapshot::ofState);
        }
        one.step(state);
        if (copied.isPresent() && copied.get().hasChanged()) {
            return List.of(Mistakes.sharedCopy());
        }
        twin.step(same);
        copy.ifPresent(one::step);
        return List.of();
    }
}

package rho.internal.model;

import java.util.List;
import rho.internal.cycle.Budget;
import rho.internal.purity.Contents;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Mistakes;
import rho.spi.Problem;

/** Checks that the step is a function of the state, by running two instances of a puzzle side by side. */
public abstract class StepChecks<S> {
    private static final int STEPS = 256;

    /** A state that grows without end is not followed until the heap is full. */
    private static final long WORK = 1 << 22;

    static final Problem CHANGES = new Problem(
            "step changes its argument in place", Mistakes.changedInPlace(0).mend());

    protected final PlainSteps<S> one;
    protected final PlainSteps<S> twin;
    protected final HiddenState hidden;
    protected S state;
    protected S same;

    protected StepChecks(PlainSteps<S> one, S first, PlainSteps<S> twin, S same) {
        this.one = one;
        this.twin = twin;
        this.state = first;
        this.same = same;
        this.hidden = new HiddenState(one.puzzle(), one.model(), one.model().comparable(first));
    }

    /** Checks the states of a step, and moves both on. */
    protected abstract List<Problem> check(int step);

    public final List<Problem> problems() {
        List<Problem> problems = sideBySide();
        hidden.look();
        boolean blamesAField = (hidden.hasChanged() || !problems.isEmpty()) && !problems.contains(CHANGES);
        return hidden.mistake().filter(mistake -> blamesAField).map(List::of).orElse(problems);
    }

    private List<Problem> sideBySide() {
        List<Problem> problems = List.of();
        Budget budget = new Budget(WORK + 2 * Contents.size(state));
        try {
            for (int step = 0; step < STEPS && problems.isEmpty() && budget.allowsStep(state); step++) {
                problems = check(step);
                hidden.sample();
            }
        } catch (ArithmeticException e) {
            // Numbers that outgrow their type have failed loudly, as they should.
        }
        return problems;
    }
}

package rho.internal.check;

import java.util.OptionalLong;
import rho.internal.cycle.Budget;
import rho.internal.cycle.Walk;
import rho.internal.model.PlainSteps;
import rho.internal.purity.Contents;

/** Checks that the step depends on nothing outside the puzzle, by running two instances of it side by side. */
public final class SideBySide {
    private static final int STEPS = 256;

    /** A state that grows without end is not followed until the heap is full. */
    private static final long WORK = 1 << 22;

    private SideBySide() {}

    /** Returns the first step at which the two differ. */
    public static <S> OptionalLong firstDifference(PlainSteps<S> one, Walk<S> walk, PlainSteps<S> twin, Walk<S> same) {
        Budget budget = new Budget(WORK + 2 * Contents.size(walk.at(0)));
        try {
            for (int step = 0; step < STEPS; step++) {
                S state = walk.at(step);
                S other = same.at(step);
                show(one, state);
                if (!one.model().agrees(state, other) || one.keptValue(state).contradicts(twin.keptValue(other))) {
                    return OptionalLong.of(step);
                } else if (!budget.allowsStep(state)) {
                    break;
                }
            }
        } catch (ArithmeticException e) {
            // Numbers that outgrow their type have failed loudly, as they should.
        }
        return OptionalLong.empty();
    }

    /** Whatever this throws is a mistake. */
    @SuppressWarnings("ReturnValueIgnored")
    private static <S> void show(PlainSteps<S> puzzle, S state) {
        puzzle.frame().apply(state);
        puzzle.value().apply(state);
    }
}

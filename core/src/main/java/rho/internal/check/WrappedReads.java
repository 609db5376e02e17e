package rho.internal.check;

import java.util.Optional;
import rho.internal.cells.OutsideReads;
import rho.internal.cycle.Budget;
import rho.internal.load.Blame;
import rho.internal.model.PlainSteps;
import rho.spi.Problem;

/** Looks for a {@code get} outside a wrapped grid. It gives the background, where the author meant the far side. */
public final class WrappedReads {
    private static final int STEPS = 20;
    private static final long WORK = 1 << 22;

    private WrappedReads() {}

    public static <S> Optional<Problem> check(PlainSteps<S> plain, S first) {
        return OutsideReads.firstDuring(() -> walk(plain, first))
                .map(read -> new Problem(
                        Blame.on(read.trace())
                                        .place()
                                        .map(place -> place + ": ")
                                        .orElse("") + "get(" + read.x() + ", " + read.y()
                                + ") reads outside a wrapped grid, and get does not follow the edges",
                        "use at(x, y), which does"));
    }

    private static <S> void walk(PlainSteps<S> plain, S first) {
        try {
            S state = first;
            Budget budget = new Budget(WORK);
            for (int step = 0; step < STEPS && (budget.allowsStep(state) || step == 0); step++) {
                plain.puzzle().value(state);
                state = plain.step(state);
            }
        } catch (ArithmeticException e) {
            // An overflow that fails loudly is no mistake.
        }
    }
}

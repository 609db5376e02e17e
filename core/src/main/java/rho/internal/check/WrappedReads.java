package rho.internal.check;

import java.util.Optional;
import rho.internal.cells.OutsideReads;
import rho.internal.cycle.Budget;
import rho.internal.load.Blame;
import rho.internal.purity.Mistake;

/** Looks for a {@code get} outside a wrapped grid. It gives the background, where the author meant the far side. */
public final class WrappedReads {
    private static final int STEPS = 20;
    private static final long WORK = 1 << 22;

    private WrappedReads() {}

    public static <S> Optional<Mistake> check(Subject<S> subject, S first) {
        return OutsideReads.firstDuring(() -> walk(subject, first))
                .map(read -> new Mistake(
                        Blame.on(read.trace())
                                        .place()
                                        .map(place -> place + ": ")
                                        .orElse("") + "get(" + read.x() + ", " + read.y()
                                + ") reads outside a wrapped grid, and get does not follow the edges",
                        "use at(x, y), which does"));
    }

    private static <S> void walk(Subject<S> subject, S first) {
        try {
            S state = first;
            Budget budget = new Budget(WORK);
            for (int step = 0; step < STEPS && (budget.allowsStep(state) || step == 0); step++) {
                subject.puzzle().value(state);
                state = subject.step(state);
            }
        } catch (ArithmeticException e) {
            // An overflow that fails loudly is no mistake.
        }
    }
}

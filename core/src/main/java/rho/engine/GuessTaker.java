package rho.engine;

import java.util.Optional;
import java.util.function.Supplier;
import rho.internal.cycle.Budget;
import rho.internal.cycle.Guesses;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WithProof;

/** Settles for a guess, once the search for a proof has had its share of work. */
final class GuessTaker implements FarSteps.Listener {
    private static final long WORK_BEFORE_A_GUESS = 1 << 24;

    private final Walk<Object> walk;
    private final Supplier<Guesses<Object>> guesses;
    private final Budget budget = new Budget(WORK_BEFORE_A_GUESS);
    private long counted;

    GuessTaker(Walk<Object> walk, Supplier<Guesses<Object>> guesses) {
        this.walk = walk;
        this.guesses = guesses;
    }

    @Override
    public Optional<WithProof<Object>> afterStretch(FarSteps progress) {
        while (!budget.isSpent() && counted <= progress.limit()) {
            counted = budget.nextStretch(walk);
        }
        return budget.isSpent() && counted <= progress.limit()
                ? guesses.get().at(progress.step(), progress.nextLimit())
                : Optional.empty();
    }
}

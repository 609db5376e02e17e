package rho.internal.model.inplace;

import java.util.Optional;
import java.util.function.Predicate;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Walk;
import rho.spi.Lap;

/** Finds the one loop that shows without comparing states: that of a state that has halted. */
final class HaltSearch<M> implements LapSearch {
    private final Walk<M> walk;
    private final Predicate<? super M> isHalted;

    /** Every step before this one has not halted. */
    private long running;

    HaltSearch(Walk<M> walk, Predicate<? super M> isHalted) {
        this.walk = walk;
        this.isHalted = isHalted;
    }

    @Override
    public Optional<Lap> within(long limit) {
        if (running < walk.walked() && !isHalted.test(walk.at(walk.walked()))) {
            running = walk.walked(); // Someone else has walked on, and there is no need to go back.
        }
        for (; running <= limit; running++) {
            if (isHalted.test(walk.at(running))) {
                return Optional.of(new Lap(running, 1));
            }
        }
        return Optional.empty();
    }
}

package rho.internal.model;

import java.util.Optional;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Searches;
import rho.internal.cycle.Walk;
import rho.internal.purity.Equality;
import rho.spi.Lap;

/** Brent's method on two states: a marker waits for the runner to come round, and catches up at doubling distances. */
final class MarkerSearch<M> implements LapSearch {
    private final Walk<M> runner;
    private final Walk<M> marker;
    private final Searches searches;
    private long now;
    private long marked;

    MarkerSearch(Walk<M> runner, Searches searches) {
        this.runner = runner;
        this.marker = runner.another();
        this.searches = searches;
    }

    @Override
    public Optional<Lap> within(long limit) {
        while (now < limit) {
            marked = now > 2 * marked ? now : marked;
            if (closes(new Lap(marked, now + 1 - marked))) {
                Equality.require(runner.at(now + 1));
                Lap lap = Laps.earliest(new Lap(marked, now + 1 - marked), this::closes);
                searches.compareEnds(
                        marker.at(lap.start()), runner.at(lap.start() + lap.period()), runner.walked(), lap);
                return Optional.of(lap);
            }
            now++;
        }
        return Optional.empty();
    }

    private boolean closes(Lap lap) {
        return marker.at(lap.start()).equals(runner.at(lap.start() + lap.period()));
    }
}

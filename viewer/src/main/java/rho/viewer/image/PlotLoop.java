package rho.viewer.image;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import rho.engine.Simulation;
import rho.spi.Cycle;
import rho.spi.RhoException;
import rho.viewer.watchdog.Watchdog;
import rho.viewer.watchdog.Workers;

/** The short search for the loop whose laps a plot marks. */
public final class PlotLoop {
    private PlotLoop() {}

    /**
     * A run may have no loop, or may fail at a step beyond the plot. Neither keeps the plot from being drawn. A lap within
     * the plot takes a few times as long to find as the values did. Half the time that is left stays free.
     */
    public static Optional<Cycle> find(Simulation simulation, Workers workers, Duration spent, Duration timeout) {
        Duration time = Collections.min(List.of(
                workers.patience().loopSearch().plus(spent.multipliedBy(3)),
                timeout.minus(spent).dividedBy(2)));
        Watchdog<Cycle> search = workers.start(simulation::cycle, Optional::empty);
        try {
            return search.await(time, () -> false);
        } catch (RhoException e) {
            return Optional.empty();
        } finally {
            search.cancel();
        }
    }
}

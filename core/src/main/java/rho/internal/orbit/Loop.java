package rho.internal.orbit;

import java.math.BigInteger;
import java.util.Optional;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Trail;
import rho.spi.Lap;

/** A trail, and its lap once a search has found it. */
final class Loop<T> {
    private final Trail<T> trail;
    private final LapSearch search;
    private Optional<Lap> lap = Optional.empty();

    Loop(Trail<T> trail, LapSearch search) {
        this.trail = trail;
        this.search = search;
    }

    Optional<Lap> lap(long limit) {
        if (lap.isEmpty()) {
            lap = search.within(limit);
        }
        return lap;
    }

    /** The lap to reach a step by, or nothing if the step is to be taken from the trail. */
    Optional<Lap> shortcutTo(BigInteger step) {
        long limit = Laps.limit(step);
        if (limit <= trail.walked()) {
            return Optional.empty();
        }
        Optional<Lap> found = lap(limit);
        return limit > trail.walked() ? found : Optional.empty();
    }

    T at(long step) {
        return trail.at(step).element();
    }

    long walked() {
        return trail.walked();
    }
}

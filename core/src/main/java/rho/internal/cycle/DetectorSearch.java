package rho.internal.cycle;

import java.util.Optional;
import rho.spi.CycleDetector;
import rho.spi.Lap;

/** Lets a chosen detector propose the lap, and believes only what it then compares itself. */
public final class DetectorSearch<T> implements LapSearch {
    private final Trail<T> trail;
    private final Tour<T> tour;

    public DetectorSearch(Trail<T> trail, CycleDetector detector) {
        this.trail = trail;
        this.tour = new Tour<>(trail, detector);
    }

    @Override
    public Optional<Lap> within(long limit) {
        return tour.proposeClosed(limit).map(lap -> Laps.proved(trail, lap));
    }
}

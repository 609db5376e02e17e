package rho.internal.cycle;

import java.util.Optional;
import rho.spi.CycleDetector;
import rho.spi.Lap;

/**
 * Lets a chosen detector find a window's lap. The detector sees the top rows as the state, which is a guess; the proof
 * then tests its proposal, and if that fails the detector gets twice the rows.
 */
public final class WindowDetectorSearch<K> implements LapSearch {
    private final Pile<K> pile;
    private final CycleDetector detector;
    private int depth = 1;
    private Tour<Pile.Level<K>> tour;

    public WindowDetectorSearch(Pile<K> pile, CycleDetector detector) {
        this.pile = pile;
        this.detector = detector;
        this.tour = new Tour<>(pile.topsTrail(depth), detector);
    }

    @Override
    public Optional<Lap> within(long limit) {
        while (!pile.isSpent()) {
            Optional<Lap> lap = tour.proposeClosed(limit);
            if (lap.isEmpty()) {
                break;
            }
            if (pile.holds(lap.get())) {
                pile.trail().audit(lap.get().start());
                return Optional.of(Laps.shortest(lap.get(), pile::holds));
            }
            depth = Math.multiplyExact(depth, 2);
            tour = new Tour<>(pile.topsTrail(depth), detector);
        }
        return Optional.empty();
    }
}

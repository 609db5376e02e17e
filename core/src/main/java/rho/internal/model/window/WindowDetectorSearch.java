package rho.internal.model.window;

import java.util.Optional;
import rho.internal.cycle.DetectorRun;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Laps;
import rho.spi.CycleDetector;
import rho.spi.Lap;

/**
 * Lets a chosen detector find a window's lap. The detector sees the top rows as the state, which is a guess; the proof
 * then tests its proposal, and if that fails the detector gets twice the rows.
 */
final class WindowDetectorSearch<K> implements LapSearch {
    private final Pile<K> pile;
    private final CycleDetector detector;
    private int depth = 1;
    private DetectorRun<Pile.Level<K>> run;

    WindowDetectorSearch(Pile<K> pile, CycleDetector detector) {
        this.pile = pile;
        this.detector = detector;
        this.run = new DetectorRun<>(pile.topsTrail(depth), detector);
    }

    @Override
    public Optional<Lap> within(long limit) {
        while (!pile.isSpent()) {
            Optional<Lap> lap = run.proposeClosed(limit);
            if (lap.isEmpty()) {
                break;
            }
            if (pile.holds(lap.get())) {
                return Optional.of(Laps.shortest(lap.get(), pile::holds));
            }
            depth = Math.multiplyExact(depth, 2);
            run = new DetectorRun<>(pile.topsTrail(depth), detector);
        }
        return Optional.empty();
    }
}

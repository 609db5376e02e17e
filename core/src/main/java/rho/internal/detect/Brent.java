package rho.internal.detect;

import rho.spi.CycleDetector;
import rho.spi.DetectorSpec;
import rho.spi.Lap;
import rho.spi.Moment;

/** A marker waits for the runner to come round, and moves up to it whenever the runner has doubled its distance. */
public final class Brent implements CycleDetector {
    public Brent() {}

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("Brent's method: one marker, moved at doubling distances");
    }

    @Override
    public Lap find(Moment start) {
        Moment marker = start;
        Moment runner = start.next();
        while (!runner.equals(marker)) {
            if (runner.step() > 2 * marker.step()) {
                marker = runner;
            }
            runner = runner.next();
        }
        return Lap.between(marker, runner);
    }
}

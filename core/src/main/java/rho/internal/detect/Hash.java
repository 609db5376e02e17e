package rho.internal.detect;

import java.util.HashMap;
import java.util.Map;
import rho.spi.CycleDetector;
import rho.spi.DetectorSpec;
import rho.spi.Lap;
import rho.spi.Moment;

/** Remembers every moment, and so stops at the very first repeat. */
public final class Hash implements CycleDetector {
    public Hash() {}

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("Remembers every state: the fewest steps, the most memory");
    }

    @Override
    public Lap find(Moment start) {
        Map<Moment, Moment> seen = new HashMap<>();
        for (Moment now = start; ; now = now.next()) {
            Moment then = seen.putIfAbsent(now, now);
            if (then != null) {
                return Lap.between(then, now);
            }
        }
    }
}

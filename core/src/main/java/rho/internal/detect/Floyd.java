package rho.internal.detect;

import rho.spi.CycleDetector;
import rho.spi.DetectorSpec;
import rho.spi.Lap;
import rho.spi.Moment;

/** The hare gains one step on the tortoise each turn, so they meet once its lead is a whole number of laps. */
public final class Floyd implements CycleDetector {
    public Floyd() {}

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("Floyd's method: a tortoise, and a hare at twice its speed");
    }

    @Override
    public Lap find(Moment start) {
        Moment tortoise = start;
        Moment hare = start;
        do {
            tortoise = tortoise.next();
            hare = hare.next().next();
        } while (!hare.equals(tortoise));
        return Lap.between(tortoise, hare);
    }
}

package rho.internal.cycle;

import java.util.function.Predicate;
import rho.internal.purity.Transcript;
import rho.spi.Lap;

/** Takes a lap that holds to the earliest and shortest one, which is the loop that a user is shown. */
public final class LeastLap {
    private LeastLap() {}

    /** States that are alike stay so, and one comparison therefore settles a whole lap. */
    static Lap ofContents(Walk<?> states, Lap lap, Predicate<Object> constants) {
        return Laps.least(
                lap,
                tried -> Transcript.of(states.at(tried.start()), constants)
                        .equals(Transcript.of(states.at(tried.start() + tried.period()), constants)));
    }

    /** States that are equal may yet part, so each step is compared. */
    public static Lap ofEquals(Walk<?> states, Lap lap) {
        Walk<?> ahead = states.another();
        long end = lap.start() + lap.period();
        long period = Laps.shortest(lap, tried -> lastMiss(states, ahead, tried.period(), lap.start(), end, true) < 0)
                .period();
        for (long to = lap.start(), length = 1; to > 0; to -= length, length *= 2) {
            long miss = lastMiss(states, ahead, period, Math.max(0, to - length), to, false);
            if (miss >= 0) {
                return new Lap(miss + 1, period);
            }
        }
        return new Lap(0, period);
    }

    /** The last step of a stretch whose state is not back after a period, or any such step if that will do; or -1. */
    private static long lastMiss(Walk<?> states, Walk<?> ahead, long period, long from, long to, boolean anyWillDo) {
        long miss = -1;
        for (long step = from; step < to && !(anyWillDo && miss >= 0); step++) {
            miss = states.at(step).equals(ahead.at(step + period)) ? miss : step;
        }
        return miss;
    }
}

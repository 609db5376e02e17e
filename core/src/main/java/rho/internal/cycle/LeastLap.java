package rho.internal.cycle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import rho.internal.purity.Contents;
import rho.internal.purity.Transcript;
import rho.spi.Lap;

/** Takes a lap that holds to the earliest and shortest one, which is the loop that a user is shown. */
public final class LeastLap {
    private static final long BATCH_VALUES = 1 << 18;

    private static final int EXCERPT = 256;

    private LeastLap() {}

    /**
     * States that are alike stay so, and one comparison therefore settles a whole lap. Excerpts that differ settle it too, so
     * large states are mostly compared whole only once.
     */
    public static Lap ofContents(Walk<?> states, Lap lap, Predicate<Object> constants) {
        IntFunction<Predicate<Lap>> closes =
                width -> tried -> Transcript.excerpt(states.at(tried.start()), constants, width)
                        .equals(Transcript.excerpt(states.at(tried.start() + tried.period()), constants, width));
        Lap byExcerpts = Laps.least(lap, closes.apply(EXCERPT));
        Predicate<Lap> closesWhole = closes.apply(Integer.MAX_VALUE);
        return byExcerpts.equals(lap) || closesWhole.test(byExcerpts) ? byExcerpts : Laps.least(lap, closesWhole);
    }

    /** States that are equal may yet part, so each step is compared. The two walks are of one run, and give keys that last. */
    public static Lap ofEquals(Walk<?> keys, Walk<?> ahead, Lap lap) {
        long end = lap.start() + lap.period();
        Lap shortest = Laps.shortest(lap, tried -> lastMiss(keys, ahead, tried.period(), lap.start(), end, true) < 0);
        return earliest(keys, ahead, shortest);
    }

    /** As {@link #ofEquals}, but the period stays. */
    public static Lap earliest(Walk<?> keys, Walk<?> ahead, Lap lap) {
        for (long to = lap.start(), length = 1; to > 0; to -= length, length *= 2) {
            long miss = lastMiss(keys, ahead, lap.period(), Math.max(0, to - length), to, false);
            if (miss >= 0) {
                return new Lap(miss + 1, lap.period());
            }
        }
        return new Lap(0, lap.period());
    }

    /** The last step of a stretch whose state is not back after a period, or any such step if that will do; or -1. */
    private static long lastMiss(Walk<?> states, Walk<?> ahead, long period, long from, long to, boolean anyWillDo) {
        long miss = -1;
        for (long step = from; step < to && !(anyWillDo && miss >= 0); ) {
            // Two walks that share a puzzle's fields should take turns seldom.
            List<Object> batch = new ArrayList<>(List.of(states.at(step)));
            long count = Math.min(Math.min(to - step, 1 + step - from), 1 + BATCH_VALUES / Contents.size(batch));
            while (batch.size() < count) {
                batch.add(states.at(step + batch.size()));
            }
            for (Object key : batch) {
                miss = key.equals(ahead.at(step + period)) ? miss : step;
                step++;
            }
        }
        return miss;
    }
}

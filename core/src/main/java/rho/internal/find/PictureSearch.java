package rho.internal.find;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import rho.internal.cycle.Laps;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.Steps;

/** Chooses the cheapest sound way to look for a picture. */
public final class PictureSearch {
    /** The most frames that one scan takes. It keeps two doubles for each. */
    public static final int MAX_FRAMES = 10_000_000;

    private PictureSearch() {}

    /** Searches one tail and one period. */
    public static Ranking wholeRun(Frames<?> frames, int top) {
        if (isPeaked(frames)) {
            List<Scored> peak = Peak.of(frames).stream().toList();
            return new Ranking(peak, peak);
        }
        Cycle cycle = period(frames);
        Optional<Ranking> quick = AxisShortcut.search(frames, cycle, top);
        if (quick.isPresent()) {
            return quick.get();
        }
        BigInteger count = cycle.start().add(cycle.period());
        if (Laps.limit(count) > MAX_FRAMES) {
            throw new InputException("the run takes " + count + " steps to repeat, and a scan is limited to 10,000,000"
                    + " frames: give a range with --steps A..B");
        }
        return new Scan(frames, BigInteger.ZERO, count.intValue()).rank(top, true);
    }

    private static Cycle period(Frames<?> frames) {
        String advice = "there is no period to scan: give a range with --steps A..B";
        Optional<Cycle> cycle;
        try {
            cycle = frames.orbit.cycle(MAX_FRAMES);
        } catch (NoAnswerException e) {
            throw new NoAnswerException(e.getMessage() + "; until it repeats, " + advice);
        }
        return cycle.orElseThrow(
                () -> new NoAnswerException("the run does not repeat in 10,000,000 steps, so " + advice));
    }

    /** Searches a range, or as much of it as differs: a loop is scanned once. */
    public static Ranking within(Frames<?> frames, Steps range, int top) {
        if (isPeaked(frames)) {
            List<Scored> peak = Peak.of(frames).stream().toList();
            List<Scored> hits = peak.stream()
                    .filter(hit -> hit.step().compareTo(range.first()) >= 0
                            && hit.step().compareTo(range.last()) <= 0)
                    .toList();
            return new Ranking(hits, peak);
        }
        BigInteger count = range.count();
        // A range beyond the limit is refused at once, unless a short walk shows that it is mostly laps.
        Optional<Cycle> cycle = frames.orbit.cycle(Laps.limit(count) > MAX_FRAMES ? 1 << 12 : count.longValue());
        if (cycle.isPresent() && cycle.get().gain().signum() == 0 && cycle.get().evidence() == Evidence.PROVED) {
            BigInteger tail = cycle.get().start().subtract(range.first()).max(BigInteger.ZERO);
            count = count.min(tail.add(cycle.get().period()));
        }
        return new Scan(frames, range.first(), checkedCount(count)).rank(top, false);
    }

    /** Refuses more frames than a scan takes. */
    public static int checkedCount(BigInteger count) {
        if (Laps.limit(count) > MAX_FRAMES) {
            throw new InputException("a scan is limited to 10,000,000 frames: give a shorter range");
        }
        return count.intValue();
    }

    private static boolean isPeaked(Frames<?> frames) {
        return frames.detector.hasSinglePeak() && frames.at(BigInteger.ZERO).unbounded();
    }
}

package rho.internal.picture;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import rho.spi.AxisDetector;
import rho.spi.Cycle;
import rho.spi.Search;
import rho.spi.Search.Hit;

/**
 * Finds the strongest picture of a puzzle with two axes from W + H frames. The axes suggest a few steps, and the best
 * of those frames is judged against a random sample of the others. Whatever is less than clear is left to a full scan.
 */
final class AxisShortcut {
    /** A picture, and whether the axes show no sign of another. */
    record Found(Search ranking, boolean alone) {}

    /** The steps taken from each axis at first, and then if those are not enough. */
    private static final int FIRST_STEPS = 2;

    private static final int MORE_STEPS = 4;
    private static final int FIRST_SAMPLE = 18;
    private static final int LARGEST_SAMPLE = 2000;

    private final Frames<?> frames;
    private final long period;
    private final int across;
    private final int down;

    private AxisShortcut(Frames<?> frames, BigInteger period, List<BigInteger> sides) {
        this.frames = frames;
        this.period = period.longValueExact();
        this.across = sides.get(0).intValueExact();
        this.down = sides.get(1).intValueExact();
    }

    static Optional<Found> search(Frames<?> frames, Cycle cycle, int top) {
        // A tail's frames do not come round again, so no axis can speak for them.
        if (!(frames.detector instanceof AxisDetector detector)
                || !frames.wholeStateRepeats()
                || cycle.start().signum() > 0) {
            return Optional.empty();
        }
        List<BigInteger> sides = frames.partPeriods();
        return sides.size() == 2
                ? new AxisShortcut(frames, cycle.period(), sides).search(detector, top)
                : Optional.empty();
    }

    private Optional<Found> search(AxisDetector detector, int top) {
        // Where the whole is hardly longer than its axes, a scan costs no more.
        if (period < MORE_STEPS * ((long) across + down)) {
            return Optional.empty();
        }
        AxisSteps axes = new AxisSteps(frames, detector, across, down);
        axes.scoreSomePoints();
        Optional<Search> quick = axes.columnsShowJustOne() ? judge(axes, FIRST_STEPS, top) : Optional.empty();
        if (quick.isPresent()) {
            return Optional.of(new Found(quick.get(), true));
        }
        axes.scoreAllPoints();
        boolean alone = axes.columnsShowJustOne() || axes.rowsShowJustOne();
        return judge(axes, MORE_STEPS, top).map(ranking -> new Found(ranking, alone));
    }

    private Optional<Search> judge(AxisSteps axes, int perAxis, int top) {
        List<Hit> candidates = new ArrayList<>();
        for (BigInteger step : axes.joined(perAxis)) {
            candidates.add(frames.score(step));
        }
        candidates.removeIf(candidate -> Double.isNaN(candidate.score()));
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        candidates.sort(ScannedRange.BEST_FIRST);
        Hit best = candidates.get(0);
        double runnerUp = candidates.size() > 1 ? candidates.get(1).score() : Double.NEGATIVE_INFINITY;
        // If some steps of the axes never met, the candidates may lack the frames that share an axis with the best.
        if (candidates.size() < perAxis * perAxis) {
            for (BigInteger rival : new SharedParts(frames).rivalsOf(best.step())) {
                runnerUp = Math.max(runnerUp, frames.score(rival).score());
            }
        }
        boolean few = axes.points() <= RandomFrames.FEW_CELLS;
        return standsClear(best, runnerUp) && !(few && RandomFrames.canImitate(frames, best, (double) period))
                ? Optional.of(new Search(
                        frames.detectorName, List.of(best), candidates.subList(0, Math.min(top, candidates.size()))))
                : Optional.empty();
    }

    /** A strong picture is beyond luck on a small sample. A faint one needs a larger. */
    private boolean standsClear(Hit best, double runnerUp) {
        SplittableRandom random = new SplittableRandom(0);
        double[] sample = new double[0];
        for (int size = FIRST_SAMPLE; size <= LARGEST_SAMPLE; size *= 4) {
            int known = sample.length;
            sample = Arrays.copyOf(sample, size);
            for (int i = known; i < size; i++) {
                sample[i] = frames.score(unrelatedStep(best.step(), random)).score();
            }
            Baseline baseline = Baseline.of(sample);
            if (!baseline.hasGap(best.score(), Math.max(runnerUp, baseline.best()))) {
                return false;
            }
            if (baseline.isBeyondLuck(best.score(), (double) period)) {
                return true;
            }
        }
        return false;
    }

    /** A step that shares neither axis with a given one. */
    private BigInteger unrelatedStep(BigInteger step, SplittableRandom random) {
        long ahead;
        do {
            ahead = random.nextLong(period);
        } while (ahead % across == 0 || ahead % down == 0);
        return step.add(BigInteger.valueOf(ahead));
    }
}

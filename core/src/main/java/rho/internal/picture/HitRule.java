package rho.internal.picture;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rho.spi.Cycle;
import rho.spi.Search.Hit;

/**
 * Decides which frames of a range are pictures. It goes down the scores from the best. Wherever one has a gap over the
 * next and is more than luck, the frames that it has passed are hits, but for those that are {@link SideEffects}.
 */
final class HitRule {
    /** The way down ends after so many scores in a row without a gap. That many pictures may be of like strength. */
    private static final int MOST_WITHOUT_A_GAP = 3;

    /** Each frame is compared with so many of those passed, and the way down ends once there are more. */
    private static final int MOST_PASSED = 16;

    /** The luck that the run's own scores may allow, for a frame that is also far above random ones. */
    private static final double CHANCE_IF_FAR_FROM_RANDOM = 0.05;

    private final Frames<?> frames;
    private final ScannedRange range;
    private final SharedParts parts;
    private final SideEffects sideEffects;
    private final int mostWithoutAGap;

    /** The frames on the way down so far, the best first. */
    private final List<Hit> passed = new ArrayList<>();

    private final List<Hit> hits = new ArrayList<>();

    private HitRule(Frames<?> frames, ScannedRange range, Optional<Cycle> cycle, boolean wholeRun) {
        this.frames = frames;
        this.range = range;
        this.parts = new SharedParts(frames);
        this.sideEffects = new SideEffects(frames, range, parts, cycle, wholeRun);
        // Frames of like strength could be one axis that has lined up, unless parts or the whole run show otherwise.
        this.mostWithoutAGap = wholeRun || frames.hasParts() ? MOST_WITHOUT_A_GAP : 1;
    }

    /** Returns the hits, the earliest first. The range is one tail and one lap, or one that the user chose. */
    static List<Hit> hits(Frames<?> frames, ScannedRange range, Optional<Cycle> cycle, boolean wholeRun) {
        return new HitRule(frames, range, cycle, wholeRun).hits();
    }

    private List<Hit> hits() {
        List<Hit> undecided = new ArrayList<>();
        List<Hit> tied = range.bestBelow(Double.POSITIVE_INFINITY, frame -> true);
        int withoutAGap = 0;
        while (withoutAGap < mostWithoutAGap && isWorthJudging(tied)) {
            Hit candidate = tied.get(0);
            boolean sharesAPart = sharesAPart(candidate.step(), passed);
            passed.addAll(tied);
            undecided.addAll(tied);
            // The frames that share a part with a picture must not hide a fainter one, unless that is one of them.
            tied = range.bestBelow(candidate.score(), frame -> sharesAPart || !canSetAside(frame));
            Baseline lower = range.baseline().below(candidate.score());
            double runnerUp = tied.isEmpty() ? lower.best() : tied.get(0).score();
            if (lower.hasGap(candidate.score(), runnerUp) && isBeyondLuck(candidate, lower)) {
                undecided.removeIf(frame -> sideEffects.mayExplain(frame, bestPassed(), lower));
                hits.addAll(undecided);
                undecided.clear();
                withoutAGap = 0;
            } else {
                withoutAGap++;
            }
        }
        hits.sort((one, other) -> one.step().compareTo(other.step()));
        return hits;
    }

    private boolean isWorthJudging(List<Hit> tied) {
        return !tied.isEmpty() && passed.size() <= MOST_PASSED && passed.size() + tied.size() <= range.mostHits();
    }

    private List<Hit> bestPassed() {
        return passed.subList(0, Math.min(passed.size(), MOST_PASSED));
    }

    private boolean sharesAPart(BigInteger step, List<Hit> others) {
        return others.stream().anyMatch(other -> parts.shareAPart(step, other.step()));
    }

    private boolean canSetAside(Hit frame) {
        return bestPassed().stream().anyMatch(better -> sideEffects.canSetAside(frame, better));
    }

    private boolean isBeyondLuck(Hit candidate, Baseline lower) {
        Baseline ordinary = hits.isEmpty() || !frames.hasParts()
                ? lower
                : range.baselineApartFrom(hits, parts).below(candidate.score());
        int searched = range.baseline().size();
        if (ordinary.isBeyondLuck(candidate.score(), searched)) {
            return !RandomFrames.canImitate(frames, candidate, searched);
        }
        if (ordinary.isTooFewToJudge()) {
            return new RandomFrames(frames, candidate, searched).neverMatch();
        }
        // In slow motion a picture never quite dissolves, so the run's own scores overstate what luck can do.
        return ordinary.expectedInTheTail(candidate.score(), searched) < CHANCE_IF_FAR_FROM_RANDOM
                && new RandomFrames(frames, candidate, searched).areFarBelow()
                && !RandomFrames.canImitate(frames, candidate, searched);
    }
}

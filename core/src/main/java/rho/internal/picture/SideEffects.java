package rho.internal.picture;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import rho.spi.Cycle;
import rho.spi.Search.Hit;

/**
 * Tells a picture from a frame that only owes its score to one: the blur of the steps beside it, a frame that shares an
 * axis with it, or one that shows it as several faint copies.
 */
final class SideEffects {
    private final Frames<?> frames;
    private final ScannedRange range;
    private final SharedParts parts;
    private final Optional<Cycle> loop;
    private final boolean wholeRun;
    private final Map<BigInteger, Boolean> slow = new HashMap<>();

    SideEffects(Frames<?> frames, ScannedRange range, SharedParts parts, Optional<Cycle> cycle, boolean wholeRun) {
        this.frames = frames;
        this.range = range;
        this.parts = parts;
        this.loop = cycle.filter(known -> frames.wholeStateRepeats()).or(parts::cycle);
        this.wholeRun = wholeRun;
    }

    /** Whether a candidate may be a side effect, of a frame near it or of one of the best frames. */
    boolean mayExplain(Hit candidate, List<Hit> best, Baseline baseline) {
        List<Hit> stronger = best.stream()
                .filter(frame -> baseline.hasGap(frame.score(), candidate.score()))
                .toList();
        if (bestBeside(candidate) > candidate.score() || !parts.standsClear(candidate, baseline, stronger)) {
            return true;
        }
        for (Hit picture : stronger) {
            if (parts.shareAPart(candidate.step(), picture.step())
                    || !baseline.hasGap(candidate.score(), bestBeside(candidate))
                    || isLikeItsMirrorImage(candidate, picture, baseline)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether a frame can be set aside as one that shares a part with a picture. Those of a slow picture cannot: its
     * side effects are everywhere, and they show how high the others may reach.
     */
    boolean canSetAside(Hit frame, Hit picture) {
        return range.baseline().hasGap(picture.score(), frame.score())
                && parts.shareAPart(frame.step(), picture.step())
                && !slow.computeIfAbsent(picture.step(), step -> isSlow(picture));
    }

    /** Both steps beside a slow picture are in the best hundredth of the frames that share no part with it. */
    private boolean isSlow(Hit picture) {
        double lower = Math.min(
                range.at(picture.step().subtract(BigInteger.ONE)),
                range.at(picture.step().add(BigInteger.ONE)));
        Baseline others = range.baselineApartFrom(List.of(picture), parts);
        return lower >= others.ranked(others.size() / 100);
    }

    private double bestBeside(Hit frame) {
        return DoubleStream.of(
                        range.at(frame.step().subtract(BigInteger.ONE)),
                        range.at(frame.step().add(BigInteger.ONE)))
                .filter(score -> !Double.isNaN(score))
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
    }

    /**
     * Side effects come alike before a picture and after it, and a second picture does not. Where a range cuts the
     * mirror image off, the two cannot be told apart.
     */
    private boolean isLikeItsMirrorImage(Hit frame, Hit picture, Baseline baseline) {
        BigInteger mirror = picture.step().shiftLeft(1).subtract(frame.step());
        if (loop.isPresent()
                && frame.step().min(picture.step()).compareTo(loop.get().start()) >= 0) {
            BigInteger start = loop.get().start();
            mirror = mirror.subtract(start).mod(loop.get().period()).add(start);
        } else if (!range.contains(mirror)) {
            return !wholeRun && mirror.signum() >= 0;
        }
        double score =
                range.contains(mirror) ? range.at(mirror) : frames.score(mirror).score();
        return !Double.isNaN(score) && !baseline.hasGap(frame.score(), score);
    }
}

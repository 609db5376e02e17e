package rho.internal.picture;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import rho.spi.Cycle;
import rho.spi.Search.Hit;

/**
 * Knows which steps have a part of the state in common. Where only one axis has lined up, all the frames that share it
 * score alike, so a candidate must stand clear of those, whether or not they were scanned.
 */
final class SharedParts {
    /** How far the parts are walked to learn their periods, if those are not known yet. */
    private static final long LONGEST_PART = 1 << 20;

    private static final int RIVALS_PER_PART = 2;

    private final Frames<?> frames;
    private final Optional<Cycle> whole;

    /** Without the parts that never change, which every frame shares. */
    private final List<BigInteger> periods = new ArrayList<>();

    SharedParts(Frames<?> frames) {
        this.frames = frames;
        this.whole = frames.hasParts()
                ? frames.cycle(LONGEST_PART).filter(known -> frames.wholeStateRepeats())
                : Optional.empty();
        if (whole.isPresent()) {
            periods.addAll(frames.partPeriods());
            periods.removeIf(BigInteger.ONE::equals);
        }
    }

    /** The loop of all the parts together, if the puzzle has parts and their loops are known. */
    Optional<Cycle> cycle() {
        return whole;
    }

    boolean shareAPart(BigInteger step, BigInteger other) {
        BigInteger distance = step.subtract(other);
        for (BigInteger period : periods) {
            if (distance.mod(period).signum() == 0) {
                return isInLoop(step.min(other));
            }
        }
        return false;
    }

    /** Visits the index of each step of a range that {@linkplain #shareAPart shares a part} with a given one. */
    void forEachSharing(BigInteger step, BigInteger first, int count, IntConsumer index) {
        BigInteger end = first.add(BigInteger.valueOf(count));
        for (BigInteger period : isInLoop(step) ? periods : List.<BigInteger>of()) {
            BigInteger other = first.add(step.subtract(first).mod(period));
            for (; other.compareTo(end) < 0; other = other.add(period)) {
                if (isInLoop(other)) {
                    index.accept(other.subtract(first).intValue());
                }
            }
        }
    }

    /**
     * Whether a candidate has a gap over the next few frames that share a part with it. One of just the same score is
     * the same picture, moving as a whole. One that also shares a part with a stronger picture owes its score to that.
     */
    boolean standsClear(Hit candidate, Baseline baseline, List<Hit> stronger) {
        for (BigInteger step : rivalsOf(candidate.step())) {
            if (stronger.stream().noneMatch(picture -> shareAPart(step, picture.step()))) {
                double score = frames.score(step).score();
                if (score != candidate.score() && !Double.isNaN(score) && !baseline.hasGap(candidate.score(), score)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The next few steps that share a part with one. */
    List<BigInteger> rivalsOf(BigInteger step) {
        List<BigInteger> rivals = new ArrayList<>();
        for (BigInteger period : isInLoop(step) ? frames.partPeriods() : List.<BigInteger>of()) {
            BigInteger later = period;
            for (int i = 0;
                    i < RIVALS_PER_PART && later.compareTo(whole.orElseThrow().period()) < 0;
                    i++) {
                rivals.add(step.add(later));
                later = later.add(period);
            }
        }
        return rivals;
    }

    private boolean isInLoop(BigInteger step) {
        return whole.isPresent() && step.compareTo(whole.get().start()) >= 0;
    }
}

package rho.internal.picture;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import rho.spi.Search.Hit;

/** The score of every frame in a range of steps. */
final class ScannedRange {
    /** The highest score first, and of equal ones the earliest. */
    static final Comparator<Hit> BEST_FIRST =
            (a, b) -> a.score() == b.score() ? a.step().compareTo(b.step()) : Double.compare(b.score(), a.score());

    private final BigInteger first;
    private final double[] scores;
    private final Baseline all;

    ScannedRange(Frames<?> frames, BigInteger first, int count) {
        this.first = first;
        this.scores = frames.scan(first, count);
        this.all = Baseline.of(scores.clone());
    }

    Baseline baseline() {
        return all;
    }

    /** The scores without those of the steps that share a part with one of some frames. */
    Baseline baselineApartFrom(List<Hit> others, SharedParts parts) {
        double[] apart = scores.clone();
        for (Hit other : others) {
            parts.forEachSharing(other.step(), first, apart.length, index -> apart[index] = Double.NaN);
        }
        return Baseline.of(apart);
    }

    boolean contains(BigInteger step) {
        return step.compareTo(first) >= 0 && step.compareTo(step(scores.length)) < 0;
    }

    /** A step's score, or NaN outside the range. */
    double at(BigInteger step) {
        return contains(step) ? scores[step.subtract(first).intValue()] : Double.NaN;
    }

    /** Of the frames below a score that pass a test, those that share the best score, the earliest first. */
    List<Hit> bestBelow(double ceiling, Predicate<Hit> test) {
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < scores.length; i++) {
            if (scores[i] > best && scores[i] < ceiling && test.test(scored(i))) {
                best = scores[i];
            }
        }
        // What more than a quarter of the frames share is not striking, so there is no need to list them all.
        List<Hit> tied = new ArrayList<>();
        int most = mostHits();
        for (int i = 0; i < scores.length && tied.size() <= most; i++) {
            if (scores[i] == best && test.test(scored(i))) {
                tied.add(scored(i));
            }
        }
        return tied;
    }

    int mostHits() {
        return Math.max(1, all.size() / 4);
    }

    /** So many of the best frames, the best first. */
    List<Hit> best(int top) {
        List<Hit> best = new ArrayList<>();
        double least = all.ranked(Math.min(top, all.size()) - 1);
        for (int i = 0, ties = 0; i < scores.length; i++) {
            if (scores[i] > least || (scores[i] == least && ties++ < top)) {
                best.add(scored(i));
            }
        }
        best.sort(BEST_FIRST);
        return best.subList(0, Math.min(top, best.size()));
    }

    private BigInteger step(int index) {
        return first.add(BigInteger.valueOf(index));
    }

    private Hit scored(int index) {
        return new Hit(step(index), scores[index]);
    }
}

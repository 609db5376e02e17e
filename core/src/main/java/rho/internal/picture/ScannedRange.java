package rho.internal.picture;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import rho.engine.Search.Hit;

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

    Baseline baseline(Predicate<BigInteger> steps) {
        return Baseline.of(IntStream.range(0, scores.length)
                .filter(i -> steps.test(step(i)))
                .mapToDouble(i -> scores[i])
                .toArray());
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
        double shared = best;
        return IntStream.range(0, scores.length)
                .filter(i -> scores[i] == shared)
                .mapToObj(this::scored)
                .filter(test)
                .limit(mostHits() + 1)
                .toList();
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

package rho.internal.picture;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The score of every frame in a range of steps. */
final class ScannedRange {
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
    List<Scored> bestBelow(double ceiling, Predicate<Scored> test) {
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
    List<Scored> best(int top) {
        List<Scored> best = new ArrayList<>();
        double least = all.ranked(Math.min(top, all.size()) - 1);
        for (int i = 0, ties = 0; i < scores.length; i++) {
            if (scores[i] > least || (scores[i] == least && ties++ < top)) {
                best.add(scored(i));
            }
        }
        best.sort(Scored.BEST_FIRST);
        return best.subList(0, Math.min(top, best.size()));
    }

    private BigInteger step(int index) {
        return first.add(BigInteger.valueOf(index));
    }

    private Scored scored(int index) {
        return new Scored(step(index), scores[index]);
    }
}

package rho.internal.picture;

import java.util.Arrays;

/**
 * The ordinary scores, against which a high one is judged. A hit needs both a gap above them and more than luck:
 *
 * <pre>
 *          .:|:.
 *       .:::|||:::.   .                 *
 *     ------+---------+-----------------+----&gt; score
 *         median   runner-up           hit
 * </pre>
 */
final class Baseline {
    /** The most that a search of pure noise may be expected to report. */
    static final double CHANCE = 1e-4;

    /** A hit is at least this many times as far above the median as the runner-up. */
    private static final double GAP = 1.6;

    /** The fewest scores above a threshold from which a tail is estimated. */
    private static final int TAIL = 8;

    /** The fewest scores whose shape is judged. */
    private static final int BELL = 64;

    private final double[] ascending;
    private final int size;

    private Baseline(double[] ascending, int size) {
        this.ascending = ascending;
        this.size = size;
    }

    /** Sorts an array in place, and takes its scores but for NaN. */
    static Baseline of(double[] scores) {
        Arrays.sort(scores);
        int size = scores.length;
        while (size > 0 && Double.isNaN(scores[size - 1])) {
            size--;
        }
        return new Baseline(scores, size);
    }

    /** The scores that are lower than a given one. */
    Baseline below(double score) {
        int lower = size;
        while (lower > 0 && ascending[lower - 1] >= score) {
            lower--;
        }
        return new Baseline(ascending, lower);
    }

    int size() {
        return size;
    }

    /** The score at a rank, where the best has rank 0, or NaN if there is none. */
    double ranked(int rank) {
        return rank >= 0 && rank < size ? ascending[size - 1 - rank] : Double.NaN;
    }

    double best() {
        return ranked(0);
    }

    private double median() {
        return ranked(size / 2);
    }

    boolean hasGap(double score, double runnerUp) {
        return score > runnerUp && score > median() && score - median() >= GAP * (runnerUp - median());
    }

    /** Whether so few scores lie above the median that they say little about luck. */
    boolean isTooFewToJudge() {
        return size <= 2 * TAIL || ascending[size - 2 * TAIL] <= median();
    }

    /** Tells whether luck is unlikely to give such a score in so many frames. */
    boolean isBeyondLuck(double score, double frames) {
        return expectedInTheTail(score, frames) < CHANCE || isBeyondTheBell(score);
    }

    /**
     * Scores that lie evenly about their median, with few ties, are sums of many small things, and thin out far faster
     * than exponentially. Seven standard deviations leave room for a slight skew: a true bell passes them once in 10^12.
     */
    private boolean isBeyondTheBell(double score) {
        double median = median();
        int above = 0;
        int below = 0;
        double excess = 0;
        double shortfall = 0;
        for (int i = 0; i < size; i++) {
            double difference = ascending[i] - median;
            above += difference > 0 ? 1 : 0;
            below += difference < 0 ? 1 : 0;
            excess += Math.max(0, difference);
            shortfall += Math.max(0, -difference);
        }
        boolean bell = size >= BELL && Math.min(above, below) >= 0.45 * size && excess <= 1.5 * shortfall;
        return bell && score - median >= 7 * Math.sqrt(Math.PI / 2) * excess / above;
    }

    /**
     * How many of some frames would reach a score by luck, if the scores above a threshold thin out exponentially. If c
     * of them exceed it by S in all, another one that exceeds it does so by more than e with probability (1 + e/S)^-c.
     * That is tried for the top half, quarter, eighth and so on, and the least is multiplied by the number of tries.
     */
    double expectedInTheTail(double score, double frames) {
        double least = Double.POSITIVE_INFINITY;
        int tries = 0;
        for (int top = size / 2; top >= TAIL; top /= 2) {
            double threshold = ranked(top);
            int count = 0;
            double excess = 0;
            for (int i = size - 1; ascending[i] > threshold; i--) {
                count++;
                excess += ascending[i] - threshold;
            }
            if (count >= TAIL && score > threshold) {
                tries++;
                least = Math.min(least, frames * count / size * Math.pow(1 + (score - threshold) / excess, -count));
            }
        }
        return least * Math.max(1, tries);
    }
}

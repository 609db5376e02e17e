package rho.internal.find;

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
final class Crowd {
    /** A hit is at least this many times as far above the median as the runner-up. */
    private static final double GAP = 1.6;

    /** The most that a search of pure noise may be expected to report. */
    static final double CHANCE = 1e-4;

    /** The fewest scores above a threshold from which a tail is estimated. */
    private static final int TAIL = 8;

    private final double[] ascending;
    private final int size;

    /** Takes the first {@code size} of some sorted scores. */
    Crowd(double[] ascending, int size) {
        this.ascending = ascending;
        this.size = size;
    }

    double best() {
        return ascending[size - 1];
    }

    private double median() {
        return ascending[(size - 1) / 2];
    }

    boolean hasGap(double score, double runnerUp) {
        return score > runnerUp && score > median() && score - median() >= GAP * (runnerUp - median());
    }

    /** Whether so few scores lie above the median that they say little about luck. */
    boolean isThin() {
        return size <= 2 * TAIL || ascending[size - 2 * TAIL] <= median();
    }

    /**
     * Tells whether luck is unlikely to give such a score in so many frames.
     *
     * <p>Suppose that the scores above a threshold thin out exponentially, as those of noise do at worst. If c of them
     * exceed it by S in all, another one that exceeds it does so by more than e with probability (1 + e/S)^-c. That is
     * tried for the top half, quarter, eighth and so on, and the allowance is shared among the tries.
     */
    boolean isBeyondLuck(double score, double frames) {
        double least = Double.POSITIVE_INFINITY;
        int tries = 0;
        for (int top = size / 2; top >= TAIL; top /= 2) {
            double threshold = ascending[size - 1 - top];
            int count = 0;
            double excess = 0;
            for (int i = size - 1; ascending[i] > threshold; i--) {
                count++;
                excess += ascending[i] - threshold;
            }
            if (count >= TAIL) {
                tries++;
                least = Math.min(least, frames * count / size * Math.pow(1 + (score - threshold) / excess, -count));
            }
        }
        return tries > 0 && least * tries < CHANCE;
    }
}

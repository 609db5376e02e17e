package rho.internal.picture;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.LongToDoubleFunction;
import rho.spi.Search.Hit;

/** Finds the one peak of a score that rises and then falls for ever, from a number of frames logarithmic in its step. */
final class SinglePeak {
    /** A grid's side is below 2^31, so points that close in by a cell a step have met by then. */
    private static final long LATEST = 1L << 33;

    private SinglePeak() {}

    /** Returns the peak, or nothing if the score does not behave as promised. Of equal scores, the earliest. */
    static Optional<Hit> of(Frames<?> frames) {
        LongToDoubleFunction score =
                step -> frames.score(BigInteger.valueOf(step)).score();
        long past = 1;
        while (!falls(score, past / 2, past)) {
            past *= 2;
            if (past > LATEST) {
                return Optional.empty();
            }
        }
        if (!falls(score, past, 2 * past)) {
            return Optional.empty();
        }
        long low = 0;
        long high = past;
        while (low < high) {
            long middle = (low + high) / 2;
            if (score.applyAsDouble(middle) < score.applyAsDouble(middle + 1)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return Optional.of(frames.score(BigInteger.valueOf(low))).filter(peak -> !Double.isNaN(peak.score()));
    }

    private static boolean falls(LongToDoubleFunction score, long from, long to) {
        return score.applyAsDouble(to) < score.applyAsDouble(from);
    }
}

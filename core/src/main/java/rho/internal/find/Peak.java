package rho.internal.find;

import java.math.BigInteger;
import java.util.Optional;

/** Finds the one peak of a score that rises and then falls for ever, from a number of frames logarithmic in its step. */
final class Peak {
    /** A grid's side is below 2^31, so points that close in by a cell a step have met by then. */
    private static final long LATEST = 1L << 33;

    private Peak() {}

    /** Returns the peak, or nothing if the score does not behave as promised. Of equal scores, the earliest. */
    static Optional<Scored> of(Frames<?> frames) {
        long past = 1;
        while (!(score(frames, past) < score(frames, past / 2))) {
            past *= 2;
            if (past > LATEST) {
                return Optional.empty();
            }
        }
        if (!(score(frames, 2 * past) < score(frames, past))) {
            return Optional.empty();
        }
        long low = 0;
        long high = past;
        while (low < high) {
            long middle = (low + high) / 2;
            if (score(frames, middle) < score(frames, middle + 1)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return Optional.of(frames.score(BigInteger.valueOf(low))).filter(peak -> !Double.isNaN(peak.score()));
    }

    private static double score(Frames<?> frames, long step) {
        return frames.score(BigInteger.valueOf(step)).score();
    }
}

package rho.spi;

import java.math.BigInteger;
import java.util.List;

/**
 * The outcome of a search for a picture. Its evidence is always {@link rho.spi.Evidence#OBSERVED}.
 *
 * @param detector the name of the detector that scored the frames
 * @param hits the frames that stand clear of the rest, the earliest first; none if there is no picture
 * @param candidates the best of the frames that were scored, the best first, hits or not
 */
public record Search(String detector, List<Hit> hits, List<Hit> candidates) {
    /**
     * A frame's place and score.
     *
     * @param step the frame's step
     * @param score what the detector gave it
     */
    public record Hit(BigInteger step, double score) {}
}

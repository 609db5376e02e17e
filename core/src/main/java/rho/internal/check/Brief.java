package rho.internal.check;

import java.util.Optional;
import rho.internal.orbit.Orbit;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.NoAnswerException;

/** A search for the loop that may come to nothing. Its orbit has a short clock. */
final class Brief {
    private Brief() {}

    static Optional<Cycle> cycle(Orbit<?> orbit, long limit) {
        try {
            return orbit.cycle(limit).filter(found -> found.evidence() == Evidence.PROVED);
        } catch (NoAnswerException | ArithmeticException | OutOfMemoryError e) {
            return Optional.empty(); // A run may well grow for ever.
        }
    }
}

package rho.internal.cycle;

import java.util.Optional;
import rho.spi.Lap;

/** A search along a {@link Trail}, which may be asked again with a higher limit. */
public interface LapSearch {
    /** Returns a checked lap of the smallest period, if one shows without walking past a step. */
    Optional<Lap> within(long limit);
}

package rho.internal.cycle;

import java.util.Optional;
import rho.spi.Lap;

/** A search along a walk, which may be asked again with a higher limit. */
public interface LapSearch {
    /** Returns a lap that holds, if one shows without walking past a step. */
    Optional<Lap> within(long limit);

    /** What the lap that was found takes on trust, if it is no proof. */
    default Optional<String> assumption() {
        return Optional.empty();
    }

    /** The earliest and shortest lap with alike ends, given the one that was found. */
    default Lap least(Lap lap) {
        return lap;
    }

    /** The loop that a user is shown. It leaves out what the state's own equals does. */
    default Lap shown(Lap lap) {
        return least(lap);
    }
}

package rho.internal.model;

import java.util.Optional;
import rho.internal.cycle.Walk;
import rho.internal.purity.Contents;

/** Looks at how the states of a walk have grown. */
final class Growth {
    /** A state of this many values takes far longer to copy than to change. */
    private static final long LARGE = 100_000;

    private Growth() {}

    static Optional<String> of(Walk<?> walk) {
        long last = Contents.size(walk.at(walk.walked()));
        long first = Contents.size(walk.at(0));
        if (last > 2 * first && last > Contents.size(walk.at(walk.walked() / 2)) * 1.1) {
            return Optional.of("the state only grows, from about " + first + " values to " + last
                    + ", so it cannot repeat; it needs a model");
        }
        return last > LARGE
                ? Optional.of("each step makes a new state of about " + last
                        + " values; Model.inPlace would change it instead")
                : Optional.empty();
    }
}

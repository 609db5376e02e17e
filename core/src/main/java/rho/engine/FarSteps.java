package rho.engine;

import java.math.BigInteger;
import java.util.Optional;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.WithProof;

/** Works toward one step in ever longer stretches, and tells a listener how it goes. */
final class FarSteps {
    interface Listener {
        /** Returns a value to settle for, or nothing if the work is to go on. */
        Optional<WithProof<Object>> afterStretch(FarSteps progress);
    }

    private final Orbit<Object> orbit;
    private final BigInteger step;
    private final Clock clock;
    private final long started;
    private final BigInteger startedAt;
    private long limit;

    FarSteps(Orbit<Object> orbit, BigInteger step, Clock clock) {
        this.orbit = orbit;
        this.step = step;
        this.clock = clock;
        this.started = clock.now();
        this.startedAt = orbit.reached();
    }

    /** Returns nothing once the orbit can give the step, unless the listener has settled for less before. */
    Optional<WithProof<Object>> approach(Listener listener) {
        Optional<WithProof<Object>> settled = Optional.empty();
        for (; settled.isEmpty() && !orbit.reaches(step, limit); limit = nextLimit()) {
            settled = listener.afterStretch(this);
        }
        return settled;
    }

    BigInteger step() {
        return step;
    }

    /** Where the latest stretch ended. */
    long limit() {
        return limit;
    }

    long nextLimit() {
        return limit + 1 + limit / 4;
    }

    double seconds() {
        return (clock.now() - started) / 1e9;
    }

    /** At the rate so far. */
    double secondsToGo() {
        BigInteger reached = orbit.reached();
        return seconds()
                * step.subtract(reached).doubleValue()
                / Math.max(1, reached.subtract(startedAt).doubleValue());
    }
}

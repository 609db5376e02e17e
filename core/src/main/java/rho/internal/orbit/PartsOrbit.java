package rho.internal.orbit;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import rho.internal.cycle.Laps;
import rho.spi.Cycle;
import rho.spi.Evidence;

/** Each part has its own orbit. The whole is in its loop once they all are, and comes back when they all do. */
final class PartsOrbit<P> implements Orbit<List<P>> {
    private final List<Orbit<P>> parts;

    PartsOrbit(List<Orbit<P>> parts) {
        this.parts = parts;
    }

    @Override
    public Fact<List<P>> state(BigInteger step) {
        List<P> states = new ArrayList<>(parts.size());
        Evidence evidence = Evidence.SIMULATED;
        for (Orbit<P> part : parts) {
            Fact<P> state = part.state(step);
            states.add(state.it());
            evidence = evidence.and(state.evidence());
        }
        return new Fact<>(Collections.unmodifiableList(states), evidence);
    }

    @Override
    public Optional<Cycle> cycle(long limit) {
        BigInteger start = BigInteger.ZERO;
        BigInteger period = BigInteger.ONE;
        for (Orbit<P> part : parts) {
            Optional<Cycle> cycle = part.cycle(limit);
            if (cycle.isEmpty()) {
                return cycle;
            }
            start = start.max(cycle.get().start());
            period = Laps.lcm(period, cycle.get().period());
        }
        return Optional.of(new Cycle(start, period, BigInteger.ZERO, Evidence.PROVED));
    }

    @Override
    public List<Orbit<P>> parts() {
        return parts;
    }
}

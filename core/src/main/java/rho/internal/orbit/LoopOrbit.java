package rho.internal.orbit;

import java.math.BigInteger;
import java.util.Optional;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Trail;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Lap;

/** A run in which something repeats: here the whole state, and in the subclasses a shape that carries a load. */
class LoopOrbit<S> implements Orbit<S> {
    final Loop<S> loop;

    LoopOrbit(Trail<S> trail, LapSearch search) {
        this.loop = new Loop<>(trail, search);
    }

    @Override
    public final Fact<S> state(BigInteger step) {
        Optional<Lap> lap = loop.shortcutTo(step);
        if (lap.isEmpty()) {
            return new Fact<>(loop.at(Laps.limit(step)), Evidence.SIMULATED);
        }
        return new Fact<>(after(lap.get(), Laps.fold(lap.get(), step)), Evidence.PROVED);
    }

    @Override
    public final Optional<Cycle> cycle(long limit) {
        return loop.lap(limit)
                .map(lap -> new Cycle(BigInteger.valueOf(lap.start()), period(lap), gain(lap), Evidence.PROVED));
    }

    /** The state some whole laps after a step of the first lap. */
    S after(Lap lap, Laps.Folded far) {
        return loop.at(far.step());
    }

    BigInteger period(Lap lap) {
        return BigInteger.valueOf(lap.period());
    }

    BigInteger gain(Lap lap) {
        return BigInteger.ZERO;
    }
}

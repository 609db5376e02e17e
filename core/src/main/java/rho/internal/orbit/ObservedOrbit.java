package rho.internal.orbit;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Trail;
import rho.internal.cycle.ValueSearch;
import rho.spi.Cycle;
import rho.spi.CycleDetector;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.Lap;
import rho.spi.NoAnswerException;

/** A run of which only the values were seen to repeat. It knows no state beyond the steps that it walked. */
final class ObservedOrbit<S> implements Orbit<S> {
    private final Loop<S> loop;
    private final Function<S, BigInteger> number;

    ObservedOrbit(Trail<S> trail, CycleDetector detector, Function<S, Object> value, Clock clock) {
        this.number = state -> whole(value.apply(state), detector);
        this.loop = new Loop<>(trail, new ValueSearch<>(trail, detector, number, clock));
    }

    private static BigInteger whole(Object value, CycleDetector detector) {
        if (value instanceof BigInteger number) {
            return number;
        }
        if (value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return BigInteger.valueOf(((Number) value).longValue());
        }
        throw new InputException(
                "the detector " + detector.name() + " watches whole numbers, and this puzzle's value is"
                        + " not one: choose a detector that compares states, such as hash or brent");
    }

    @Override
    public Fact<S> state(BigInteger step) {
        if (loop.shortcutTo(step).isPresent()) {
            throw new NoAnswerException("only the value was seen to repeat, so there is no state or frame beyond step "
                    + loop.walked() + ": ask for the value, or for an earlier step");
        }
        return new Fact<>(loop.at(Laps.limit(step)), Evidence.SIMULATED);
    }

    @Override
    public Fact<Object> value(BigInteger step, Function<S, Object> value) {
        Optional<Lap> lap = loop.shortcutTo(step);
        if (lap.isEmpty()) {
            return state(step).map(value);
        }
        Laps.Folded far = Laps.fold(lap.get(), step);
        return new Fact<>(at(far.step()).add(far.laps().multiply(gain(lap.get()))), Evidence.OBSERVED);
    }

    @Override
    public Optional<Cycle> cycle(long limit) {
        return loop.lap(limit)
                .map(lap -> new Cycle(
                        BigInteger.valueOf(lap.start()),
                        BigInteger.valueOf(lap.period()),
                        gain(lap),
                        Evidence.OBSERVED));
    }

    private BigInteger gain(Lap lap) {
        return at(lap.start() + lap.period()).subtract(at(lap.start()));
    }

    private BigInteger at(long step) {
        return number.apply(loop.at(step));
    }
}

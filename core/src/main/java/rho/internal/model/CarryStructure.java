package rho.internal.model;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Clock;
import rho.internal.cycle.FarStep;
import rho.internal.cycle.Known;
import rho.internal.cycle.LapOrbit;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.Searches;
import rho.internal.cycle.Trail;
import rho.internal.cycle.Walk;
import rho.spi.Lap;

/**
 * A shape that repeats, and carries a load that need not. A move cannot see the load, so every lap of the shape has
 * the same effect on it: a drift's adds to an offset, and a shuffle's permutes tokens.
 *
 * @param lapEffect works out the effect of a lap of a run
 */
public record CarryStructure<S>(UnaryOperator<S> rule, Function<S, Object> shape, LapEffects<S> lapEffect)
        implements Structure<S> {
    /** Each kind of load's way from a lap to its effect. */
    public interface LapEffects<S> {
        LapEffect<S> of(Walk<S> walk, Lap lap, Clock clock);
    }

    @Override
    public S step(S state) {
        return rule.apply(state);
    }

    @Override
    public Optional<Object> repeating(S state) {
        return Optional.of(shape.apply(state));
    }

    @Override
    public Orbit<S> orbit(S first, Searches searches) {
        Trail<S> trail = searches.trail(first, rule, shape);
        return new CarryOrbit(trail, searches.search(trail), searches.clock());
    }

    private final class CarryOrbit extends LapOrbit<S> {
        private record Visit<S>(long from, BigInteger laps, S state) {}

        private final Clock clock;
        private @Nullable LapEffect<S> effect;

        /** Ranges and the player ask for one step after another, which should cost one move each. */
        private Optional<Visit<S>> latest = Optional.empty();

        CarryOrbit(Trail<S> trail, LapSearch search, Clock clock) {
            super(trail, search);
            this.clock = clock;
        }

        private LapEffect<S> effect(Lap lap) {
            if (effect == null) {
                effect = lapEffect.of(walk(), lap, clock);
            }
            return effect;
        }

        @Override
        protected Known<S> after(FarStep far) {
            LapEffect<S> each = effect(far.lap());
            S near = walk().at(each.holdsAnywhere() ? far.from() : far.lap().start());
            S state = each.holdsAnywhere() ? each.repeat(near, far.laps()) : fromLapStart(each, near, far);
            return new Known<>(state, proof("lap", false, working -> {
                Loop.explainMatch(working, far.lap(), "shape");
                each.explain(working);
                far.explain(working);
                each.explain(working, far, near);
            }));
        }

        private S fromLapStart(LapEffect<S> each, S start, FarStep far) {
            Visit<S> visit = latest.filter(last -> last.laps().equals(far.laps()) && last.from() <= far.from())
                    .orElseGet(() -> new Visit<>(far.lap().start(), far.laps(), each.repeat(start, far.laps())));
            S state = visit.state();
            for (long step = visit.from(); step < far.from(); step++) {
                clock.tick();
                state = rule.apply(state);
            }
            latest = Optional.of(new Visit<>(far.from(), far.laps(), state));
            return state;
        }

        @Override
        protected Loop loop(Lap lap) {
            LapEffect<S> each = effect(lap);
            Optional<BigInteger> laps = each.lapsToReturn(walk().at(lap.start()));
            BigInteger period = BigInteger.valueOf(lap.period()).multiply(laps.orElse(BigInteger.ONE));
            return new Loop(
                    BigInteger.valueOf(lap.start()), period, each.gain(), proof("lap", laps.isPresent(), working -> {
                        Loop.explainMatch(working, lap, "shape");
                        each.explain(working);
                        laps.ifPresent(count -> working.figure("period", period)
                                .line("the whole state is back after " + count + " laps x " + lap.period() + " = "
                                        + period + " steps"));
                    }));
        }
    }
}

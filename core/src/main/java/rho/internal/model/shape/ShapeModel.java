package rho.internal.model.shape;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Clock;
import rho.internal.cycle.FarStep;
import rho.internal.cycle.LapOrbit;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Trail;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WithProof;
import rho.internal.model.EngineModel;
import rho.internal.model.Symptoms;
import rho.internal.model.live.LiveRun;
import rho.internal.purity.Kept;
import rho.spi.Lap;

/**
 * A shape that repeats, and carries a load that need not. A move cannot see the load, so every lap of the shape has
 * the same effect on it: a drift's adds to an offset, and a shuffle's permutes tokens.
 */
interface ShapeModel<S> extends EngineModel<S> {
    Object shape(S state);

    /** Works out the effect of a lap of a run. */
    LapEffect<S> effectOf(Lap lap, Walk<S> walk, RunContext context);

    @Override
    default Optional<Object> repeating(S state) {
        return Optional.of(shape(state));
    }

    @Override
    default Optional<String> whySlow(Walk<S> walk) {
        Walk<Object> shapes = walk.map(this::shape);
        return Symptoms.growth(shapes, "shape").or(() -> Symptoms.counters(shapes));
    }

    @Override
    default Orbit<S> orbit(S first, RunContext context) {
        Trail<S> trail = context.trail(first, this::step, this::shape);
        return new ShapeOrbit<>(this, trail, context.search(trail), context);
    }

    @Override
    default Orbit<S> liveOrbit(Kept<S> start, RunContext context) {
        LiveRun<S> run = new LiveRun<>(start, this::step, this::shape, context);
        return new ShapeOrbit<>(this, run.walk(), run, context);
    }

    @Override
    default boolean allowsStateInFields() {
        return true;
    }

    /** Finds the shape's lap, and repeats its effect. */
    final class ShapeOrbit<S> extends LapOrbit<S> {
        private record Visit<S>(long from, BigInteger laps, S state) {}

        private final ShapeModel<S> model;
        private final RunContext context;
        private final Map<Lap, LapEffect<S>> effects = new HashMap<>();

        /** Ranges and the player ask for one step after another, which should cost one move each. */
        private Optional<Visit<S>> latest = Optional.empty();

        private ShapeOrbit(ShapeModel<S> model, Walk<S> walk, LapSearch search, RunContext context) {
            super(walk, search);
            this.model = model;
            this.context = context;
        }

        private LapEffect<S> effect(Lap lap) {
            return effects.computeIfAbsent(lap, found -> model.effectOf(found, walk(), context));
        }

        /** What a shape's equals leaves out may still change the effect of a lap. */
        @Override
        protected Lap toShow(LapSearch by, Lap found) {
            return by.least(found);
        }

        @Override
        protected WithProof<S> after(FarStep far) {
            LapEffect<S> each = effect(far.lap());
            S near = each.holdsAnywhere()
                    ? walk().at(far.from())
                    : walk().take(far.lap().start());
            S state = each.holdsAnywhere() ? each.repeat(near, far.laps()) : fromLapStart(each, near, far);
            return new WithProof<>(state, proof(Argument.LAP, false, working -> {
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
                context.clock().tick();
                state = model.step(state);
            }
            latest = walk().isLive() ? latest : Optional.of(new Visit<>(far.from(), far.laps(), state));
            return state;
        }

        @Override
        public Optional<WithProof<Optional<BigInteger>>> first(Object test, long failed, Clock clock) {
            return OffsetBound.first(test, failed, this);
        }

        @Override
        protected Loop loopOf(Lap lap) {
            LapEffect<S> each = effect(lap);
            Optional<BigInteger> laps = each.lapsToReturn(walk().at(lap.start()));
            BigInteger period = BigInteger.valueOf(lap.period()).multiply(laps.orElse(BigInteger.ONE));
            return new Loop(
                    settledStart(lap, each.lapsToSettle(), period),
                    period,
                    each.gain(),
                    proof(Argument.LAP, laps.isPresent(), working -> {
                        Loop.explainMatch(working, lap, "shape");
                        each.explain(working);
                        laps.ifPresent(count -> working.figure("period", period)
                                .line("the whole state is back after " + count + " laps x " + lap.period() + " = "
                                        + period + " steps"));
                    }));
        }

        private BigInteger settledStart(Lap lap, int lapsToSettle, BigInteger period) {
            BigInteger start = BigInteger.valueOf(lap.start());
            Function<BigInteger, Object> later = steps -> context.keeper()
                    .comparable(after(FarStep.of(lap, start.add(steps))).value());
            return start.add(Laps.earliest(
                    BigInteger.valueOf(lap.period()).multiply(BigInteger.valueOf(lapsToSettle)),
                    steps -> later.apply(steps).equals(later.apply(steps.add(period)))));
        }
    }
}

package rho.internal.model;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.internal.cycle.LapOrbit;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Trail;
import rho.internal.cycle.Walk;
import rho.internal.model.live.LiveRun;
import rho.internal.purity.Kept;

/** A step, and nothing more. A far step is reached when the whole state repeats. */
public record PlainModel<S>(
        String name, UnaryOperator<S> rule, boolean changesItsState, Optional<UnaryOperator<S>> copier)
        implements EngineModel<S> {
    public PlainModel(String name, UnaryOperator<S> rule) {
        this(name, rule, false, Optional.empty());
    }

    public static <S> PlainModel<S> inPlace(Consumer<S> advance, Optional<UnaryOperator<S>> copier) {
        UnaryOperator<S> rule = state -> {
            advance.accept(state);
            return state;
        };
        return new PlainModel<>("inPlace", rule, true, copier);
    }

    /** The run by plain steps, which a model with another shortcut keeps for near steps and for its loop. */
    public static <S> Orbit<S> orbit(S first, UnaryOperator<S> rule, RunContext context) {
        Trail<S> trail = context.trail(first, rule, Function.identity());
        return new LapOrbit<>(trail, context.search(trail));
    }

    @Override
    public S step(S state) {
        return rule.apply(state);
    }

    @Override
    public Orbit<S> orbit(S first, RunContext context) {
        return orbit(first, rule, context);
    }

    @Override
    public Orbit<S> liveOrbit(Kept<S> start, RunContext context) {
        LiveRun<S> run = new LiveRun<>(start, rule, state -> state, context);
        return new LapOrbit<>(run.walk(), run);
    }

    @Override
    public boolean allowsStateInFields() {
        return true;
    }

    @Override
    public Optional<Object> repeating(S state) {
        return changesItsState ? Optional.empty() : Optional.of(state); // Most such runs are not meant to repeat.
    }

    @Override
    public Optional<String> warning(Walk<S> walk) {
        return Symptoms.explosion(walk);
    }

    @Override
    public Optional<String> whySlow(Walk<S> walk) {
        return Symptoms.machine(walk)
                .or(() -> Symptoms.growth(walk, "state"))
                .or(() -> Symptoms.parts(walk, rule))
                .or(() -> Symptoms.counters(walk));
    }
}

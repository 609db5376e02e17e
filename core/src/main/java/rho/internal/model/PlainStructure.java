package rho.internal.model;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.internal.cycle.LapOrbit;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.Searches;
import rho.internal.cycle.Trail;

/** A step, and nothing more. A far step is reached when the whole state repeats. */
public record PlainStructure<S>(UnaryOperator<S> rule) implements Structure<S> {
    @Override
    public S step(S state) {
        return rule.apply(state);
    }

    @Override
    public Orbit<S> orbit(S first, Searches searches) {
        Trail<S> trail = searches.trail(first, rule, Function.identity());
        return new LapOrbit<>(trail, searches.search(trail));
    }
}

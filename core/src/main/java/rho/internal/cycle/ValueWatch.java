package rho.internal.cycle;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import rho.spi.FormulaDetector;

/** Watches a puzzle's values for a formula, and proves nothing. */
public record ValueWatch(Function<Object, Object> value, Supplier<FormulaDetector> detector, Clock clock) {
    /** The run of a walk over the puzzle's whole states. */
    public <S> Orbit<S> orbit(Walk<S> walk) {
        return orbit(walk, FormulaDetector::stepsToWatch);
    }

    public <S> Orbit<S> orbit(Walk<S> walk, ToIntFunction<FormulaDetector> stepsToWatch) {
        return new FormulaOrbit<>(walk, value::apply, List.of(detector.get()), stepsToWatch, clock);
    }
}

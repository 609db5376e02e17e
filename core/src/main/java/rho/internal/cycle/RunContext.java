package rho.internal.cycle;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.internal.purity.HiddenState;
import rho.spi.CycleDetector;

/**
 * What a model is given for one run.
 *
 * @param hidden watches what the rules keep outside the state
 * @param detector the user's choice among those that compare states, or nothing for the default search
 * @param values stands in where no proof can be had
 * @param claims how far the run tests what the puzzle's author has promised
 * @param lengths how long the runs before it were
 */
public record RunContext(
        Clock clock,
        HiddenState hidden,
        Optional<CycleDetector> detector,
        ValueWatch values,
        Claims claims,
        RunLengths lengths) {
    /** The key is the part of an element that must repeat. */
    public <T> Trail<T> trail(T first, UnaryOperator<T> rule, Function<T, ?> key) {
        return new Trail<>(first, rule, key, lengths.spacing(), clock);
    }

    /** A search whose lap is audited. */
    public <T> LapSearch search(Trail<T> trail) {
        return new LapAudit<>(
                trail,
                detector.isEmpty()
                        ? new MemorySearch<>(trail)
                        : new DetectorRun<>(trail, detector.get())::proposeClosed,
                this);
    }
}

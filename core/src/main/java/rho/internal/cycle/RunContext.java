package rho.internal.cycle;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Keeper;
import rho.spi.CycleDetector;

/**
 * What a model is given for one run.
 *
 * @param hidden watches what the rules keep outside the state
 * @param keeper copies and compares the states
 * @param checks sees that states which are taken for values are such
 * @param detector the user's choice among those that compare states, or nothing for the default search
 * @param values stands in where no proof can be had
 * @param claims how far the run tests what the puzzle's author has promised
 * @param lengths how long the runs before it were
 */
public record RunContext(
        Clock clock,
        HiddenState hidden,
        Keeper keeper,
        SpotChecks checks,
        Optional<CycleDetector> detector,
        ValueWatch values,
        Claims claims,
        RunLengths lengths) {
    /** The key is the part of an element that must repeat. The rule must leave its argument alone. */
    public <T> Trail<T> trail(T first, UnaryOperator<T> rule, Function<T, ?> key) {
        return trail(first, rule, key, lengths.spacing());
    }

    public <T> Trail<T> trail(T first, UnaryOperator<T> rule, Function<T, ?> key, long spacing) {
        Function<T, ?> comparable = keeper.isLive() ? key.andThen(keeper::transcript) : key;
        return new Trail<>(first, rule, comparable, spacing, clock, checks);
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

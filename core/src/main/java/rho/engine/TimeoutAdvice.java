package rho.engine;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WholeNumbers;
import rho.spi.OutOfTimeException;
import rho.spi.Remedy;

/** Looks at what a run had walked when its time ran out, to say what might help. */
final class TimeoutAdvice {
    /** Each look may take this long. */
    private static final Duration BRIEF = Duration.ofMillis(200);

    private final ParsedPuzzle puzzle;
    private final Orbits.Lease run;
    private final Walk<Object> walk;
    private final long walked;

    private TimeoutAdvice(ParsedPuzzle puzzle, Orbits.Lease run) {
        this.puzzle = puzzle;
        this.run = run;
        this.walk = run.orbit.walk();
        this.walked = walk.walked();
    }

    static OutOfTimeException explain(OutOfTimeException timeout, ParsedPuzzle puzzle, boolean stepsWereGiven) {
        if (!timeout.remedies().equals(List.of(Remedy.LONGER_TIMEOUT))) {
            return timeout; // It has advice of its own.
        }
        try (Orbits.Lease run = puzzle.orbits.lease()) {
            return new TimeoutAdvice(puzzle, run).explain(timeout, stepsWereGiven);
        }
    }

    private OutOfTimeException explain(OutOfTimeException timeout, boolean stepsWereGiven) {
        List<Remedy> remedies = new ArrayList<>(List.of(Remedy.LONGER_TIMEOUT));
        if (stepsWereGiven) {
            remedies.add(Remedy.FEWER_STEPS);
        }
        Optional<String> ofState = briefly(() -> puzzle.plain.model().whySlow(walk));
        Optional<String> pattern = briefly(this::pattern);
        pattern.ifPresent(found -> remedies.add(0, Remedy.WATCH_VALUES));
        Optional<String> finding = pattern.or(() -> ofState);
        if (finding.isEmpty() && briefly(() -> Optional.of(lacksALoop())).orElse(false)) {
            remedies.add(Remedy.CHECK_PLUGIN);
        }
        return new OutOfTimeException(
                timeout.reason() + finding.map(text -> ": " + text).orElse(""), remedies.toArray(Remedy[]::new));
    }

    /** Whatever goes wrong in a look, the failure to report is the one that is at hand. */
    private <T> Optional<T> briefly(Supplier<Optional<T>> look) {
        try {
            return puzzle.clock.allowing(BRIEF, look);
        } catch (RuntimeException e) {
            return Optional.empty();
        }
    }

    /** The pattern is sought in the first steps, and must also give the value of the last. */
    private Optional<String> pattern() {
        Optional<BigInteger> last = WholeNumbers.of(puzzle.value(walk.at(walked)));
        if (last.isEmpty() || puzzle.detectors.forValues().isPresent()) {
            return Optional.empty();
        }
        AtomicLong seen = new AtomicLong();
        Orbit<Object> observed = puzzle.byFormula(Walk.of(
                step -> {
                    seen.accumulateAndGet(step, Math::max);
                    return walk.at(step);
                },
                seen::get));
        return observed.loop(walked)
                .filter(loop -> WholeNumbers.of(observed.value(BigInteger.valueOf(walked), puzzle::value)
                                .value())
                        .equals(last))
                .map(loop -> "there is no proof, but the values so far fit a pattern with period " + loop.period());
    }

    /** A run that needs a loop and has shown none may have a counter in its state, which the checks look for. */
    private boolean lacksALoop() {
        return puzzle.plain.model().repeating(walk.at(walked)).isPresent()
                && run.orbit.loop(0).isEmpty();
    }
}

package rho.engine;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import rho.internal.cycle.Guesses;
import rho.internal.cycle.Laps;
import rho.internal.cycle.WithProof;
import rho.spi.Formula;
import rho.spi.OutOfTimeException;
import rho.spi.Remedy;

/** Looks at what a run had walked when its time ran out, to give the cause and the remedy that can work. */
final class TimeoutAdvice {
    /** Each look may take this long. */
    private static final Duration BRIEF = Duration.ofMillis(200);

    private static final double DAY = 86_400;
    private static final double YEAR = 365.25 * DAY;

    private final ParsedPuzzle puzzle;
    private final Orbits.Lease run;
    private final List<String> findings = new ArrayList<>();
    private final List<Remedy> remedies = new ArrayList<>();

    private TimeoutAdvice(ParsedPuzzle puzzle, Orbits.Lease run) {
        this.puzzle = puzzle;
        this.run = run;
    }

    /** Advises on the walk to a step, or on a search without one. A timeout that has advice already is left as it is. */
    static OutOfTimeException explain(
            OutOfTimeException timeout,
            ParsedPuzzle puzzle,
            Orbits.Lease run,
            Optional<BigInteger> step,
            boolean wantsValue) {
        if (!puzzle.clock.hasThrown(timeout)) {
            return timeout;
        }
        TimeoutAdvice advice = new TimeoutAdvice(puzzle, run);
        step.ifPresentOrElse(goal -> advice.onStep(goal, wantsValue), advice::onSearch);
        String findings = advice.findings.isEmpty() ? "" : ": " + String.join("\n  ", advice.findings);
        return new OutOfTimeException(timeout.reason() + findings, advice.remedies.toArray(Remedy[]::new));
    }

    private void onStep(BigInteger step, boolean wantsValue) {
        // The rate so far says nothing about a state that explodes.
        briefly(() -> puzzle.plain.model().warning(run.orbit.walk())).ifPresent(findings::add);
        if (!findings.isEmpty()) {
            return;
        }
        boolean isWalking =
                briefly(() -> Optional.of(!run.orbit.reaches(step, 0))).orElse(false);
        double seconds = isWalking ? run.farSteps().secondsTo(step) : 0;
        if (isWalking) {
            findings.add("at this rate the step would take " + inWords(seconds));
        }
        briefly(() -> puzzle.plain.model().whySlow(run.orbit.walk())).ifPresent(findings::add);
        Optional<WithProof<Object>> guess = isWalking && wantsValue
                ? briefly(() -> run.farSteps().guesses().at(step, Laps.limit(run.orbit.reached())))
                : Optional.empty();
        if (guess.isPresent()) {
            List<String> pattern = new Proof(guess.get().proof()).lines();
            findings.add("a guess is " + guess.get().value() + ", since " + pattern.get(0));
            remedies.add(Remedy.GUESS);
        }
        if (seconds < DAY) {
            remedies.add(Remedy.LONGER_TIMEOUT);
        } else if (findings.size() == 1) {
            remedies.add(Remedy.FEWER_STEPS);
        }
    }

    private void onSearch() {
        briefly(() -> puzzle.plain.model().whySlow(run.orbit.walk())).ifPresent(findings::add);
        if (findings.isEmpty() && puzzle.detectors.forValues().isEmpty()) {
            Guesses<Object> byDefault = new Guesses<>(
                    run.orbit, puzzle::value, List.of(puzzle.detectors.forValuesOrDefault()), puzzle.clock);
            briefly(() -> byDefault.formula(run.orbit.walk().walked()).flatMap(Formula::cycle))
                    .ifPresent(laps -> {
                        findings.add(
                                "there is no proof, but the values so far fit a pattern with period " + laps.period());
                        remedies.add(Remedy.WATCH_VALUES);
                    });
        }
        if (!remedies.isEmpty() || findings.isEmpty()) {
            remedies.add(Remedy.LONGER_TIMEOUT);
        }
    }

    /** Whatever goes wrong in a look, the failure to report is the one that is at hand. */
    private <T> Optional<T> briefly(Supplier<Optional<T>> look) {
        try {
            return puzzle.clock.allowing(BRIEF, look);
        } catch (RuntimeException | OutOfMemoryError e) {
            return Optional.empty();
        }
    }

    private static String inWords(double seconds) {
        if (seconds > 1e9 * YEAR) {
            return "more than a billion years";
        }
        double[] units = {YEAR, DAY, 3600, 60, 1};
        String[] names = {"years", "days", "hours", "minutes", "seconds"};
        int unit = IntStream.range(0, units.length)
                .filter(i -> seconds >= 2 * units[i])
                .findFirst()
                .orElse(units.length - 1);
        BigDecimal rounded = new BigDecimal(Math.max(2, Math.ceil(seconds / units[unit])), new MathContext(2));
        return String.format(Locale.ROOT, "about %,d more %s", rounded.longValue(), names[unit]);
    }
}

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
import rho.internal.cycle.Orbit;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WithProof;
import rho.spi.Formula;
import rho.spi.OutOfTimeException;
import rho.spi.Remedy;

/** Looks at what a run had walked when its time ran out, to give the cause and the remedy that can work. */
final class TimeoutAdvice {
    /** Each look may take this long. */
    private static final Duration BRIEF = Duration.ofMillis(200);

    private static final int SHARE = 2048;
    private static final double DAY = 86_400;
    private static final double YEAR = 365.25 * DAY;

    private final ParsedPuzzle puzzle;
    private final Orbit<Object> orbit;
    private final List<String> findings = new ArrayList<>();
    private final List<Remedy> remedies = new ArrayList<>();

    TimeoutAdvice(ParsedPuzzle puzzle, Orbit<Object> orbit) {
        this.puzzle = puzzle;
        this.orbit = orbit;
    }

    /** For work toward a step. There are guesses if its value was wanted. */
    OutOfTimeException onStep(OutOfTimeException timeout, FarSteps far, Optional<Guesses<Object>> guesses) {
        return explained(timeout, () -> examineStep(far, guesses));
    }

    /** For work that has no step for its goal. */
    OutOfTimeException onSearch(OutOfTimeException timeout) {
        return explained(timeout, this::examineSearch);
    }

    /** A timeout that has its advice already is left as it is. */
    private OutOfTimeException explained(OutOfTimeException timeout, Runnable examine) {
        if (!puzzle.clock.hasThrown(timeout)) {
            return timeout;
        }
        examine.run();
        String found = findings.isEmpty() ? "" : ": " + String.join("\n  ", findings);
        return new OutOfTimeException(timeout.reason() + found, remedies.toArray(Remedy[]::new));
    }

    private void examineStep(FarSteps far, Optional<Guesses<Object>> guesses) {
        BigInteger step = far.step();
        // The rate so far says nothing about a state that explodes.
        briefly(() -> puzzle.plain.model().warning(affordable())).ifPresent(findings::add);
        if (!findings.isEmpty()) {
            return;
        }
        boolean isWalking = briefly(() -> Optional.of(!orbit.reaches(step, 0))).orElse(false);
        double seconds = isWalking ? far.secondsToGo() : 0;
        if (isWalking) {
            findings.add("at this rate the step would take " + inWords(seconds));
        }
        briefly(() -> puzzle.plain.model().whySlow(affordable())).ifPresent(findings::add);
        Optional<WithProof<Object>> guess = isWalking && guesses.isPresent()
                ? briefly(() -> guesses.get().at(step, Laps.limit(orbit.reached())))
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

    private void examineSearch() {
        briefly(() -> puzzle.plain.model().whySlow(affordable())).ifPresent(findings::add);
        if (findings.isEmpty() && puzzle.detectors.forValues().isEmpty()) {
            Guesses<Object> byDefault =
                    new Guesses<>(orbit, puzzle::value, List.of(puzzle.detectors.forValuesOrDefault()), puzzle.clock);
            briefly(() -> byDefault.formula(orbit.walk().walked()).flatMap(Formula::cycle))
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

    /** A live walk keeps no states, so only its first steps can be looked at again in the time that there is. */
    private Walk<Object> affordable() {
        Walk<Object> walk = orbit.walk();
        long steps = Math.max(Math.min(walk.walked(), SHARE), walk.walked() / SHARE);
        return walk.isLive() ? walk.upTo(steps) : walk;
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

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
import rho.internal.cycle.LapOrbit;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WithProof;
import rho.internal.model.Symptoms;
import rho.spi.OutOfTimeException;
import rho.spi.Remedy;

/** Looks at what a run had walked when its time ran out, to give the cause and the remedy that can work. */
final class TimeoutAdvice {
    /** Each look may take this long. */
    private static final Duration BRIEF = Duration.ofMillis(150);

    private static final int SHARE = 2048;

    /** No step of more bits than this is walked to, however cheap the steps are made. */
    private static final int WALKABLE_BITS = 36;

    private static final double DAY = 86_400;
    private static final double YEAR = 365.25 * DAY;

    private final ParsedPuzzle puzzle;
    private final Orbit<Object> orbit;
    private final FarSteps far;

    private final BigInteger reachedBefore;

    private final List<String> findings = new ArrayList<>();
    private final List<Remedy> remedies = new ArrayList<>();

    TimeoutAdvice(ParsedPuzzle puzzle, Orbit<Object> orbit, FarSteps far, BigInteger reachedBefore) {
        this.reachedBefore = reachedBefore;
        this.far = far;
        this.puzzle = puzzle;
        this.orbit = orbit;
    }

    OutOfTimeException onGoal(OutOfTimeException timeout, Goal<?> goal) {
        return explained(timeout, () -> examine(goal));
    }

    /** For a search that no guess can stand in for. */
    OutOfTimeException onSearch(OutOfTimeException timeout) {
        return explained(timeout, this::examineSearch);
    }

    /** For work that takes each step up to one. */
    OutOfTimeException onRange(OutOfTimeException timeout, BigInteger last) {
        return explained(timeout, () -> {
            double seconds = puzzle.clock.secondsAllowed()
                    * last.doubleValue()
                    / Math.max(1, orbit.reached().doubleValue());
            findings.add(
                    seconds < DAY
                            ? "each step of the range must be run"
                            : cause(false).orElse(Symptoms.TABLE));
            remedies.add(seconds < DAY ? Remedy.LONGER_TIMEOUT : Remedy.FEWER_STEPS);
        });
    }

    /** A timeout that has its advice already is left as it is. */
    private OutOfTimeException explained(OutOfTimeException timeout, Runnable examine) {
        if (!puzzle.clock.hasThrown(timeout)) {
            return timeout;
        }
        if (puzzle.isOneOfManyRuns(orbit)) {
            return new OutOfTimeException(
                    timeout.reason() + ", in the runs from other states that the question has started");
        }
        String reason = String.format(
                Locale.ROOT,
                "%s and %,d steps",
                puzzle.clock.outOfTime(),
                orbit.reached().subtract(reachedBefore).max(BigInteger.valueOf(puzzle.clock.steps())));
        far.explosion()
                .or(() -> briefly(() -> puzzle.plain.model().warning(affordable())))
                .ifPresent(findings::add);
        examine.run();
        return new OutOfTimeException(reason + ": " + String.join("\n  ", findings), remedies.toArray(Remedy[]::new));
    }

    private <T> void examine(Goal<T> goal) {
        boolean explodes = !findings.isEmpty();
        boolean isWalking = isStillWalkingTo(goal);
        double seconds = goal.step()
                .filter(step -> isWalking && !explodes)
                .map(far::secondsTo)
                .filter(left -> left > 0)
                .orElse(Double.POSITIVE_INFINITY);
        if (Double.isFinite(seconds)) {
            findings.add("at this rate the step would take " + inWords(seconds));
        }
        Optional<T> guess = isWalking ? far.lastGuess(goal) : Optional.empty();
        Optional<WithProof<Object>> shown = briefly(() -> guess.map(goal.shown()));
        if (shown.isPresent()) {
            Answer answer = puzzle.answer(shown.get(), goal.step());
            List<String> lines = answer.proof().lines();
            findings.add((goal.step().isPresent() ? "a guess is " : "a guess at the period is ") + answer.text()
                    + ", since " + lines.get(0));
            findings.add(lines.get(lines.size() - 1));
            remedies.add(Remedy.GUESS);
        } else if (!explodes) {
            Optional<String> cause = cause(isWalking)
                    .or(() -> goal.step()
                            .filter(step -> step.bitLength() <= WALKABLE_BITS)
                            .flatMap(step -> briefly(() -> Symptoms.bulk(affordable()))));
            cause.or(() -> seconds < DAY ? Optional.empty() : Optional.of(Symptoms.TABLE))
                    .ifPresent(findings::add);
        }
        if (seconds < DAY) {
            remedies.add(Remedy.LONGER_TIMEOUT);
        }
    }

    private void examineSearch() {
        if (findings.isEmpty()) {
            Goal<Loop> loop = Goal.loop();
            boolean isWalking = orbit instanceof LapOrbit && isStillWalkingTo(loop);
            if (isWalking) {
                far.lastGuess(loop);
            }
            findings.add(cause(isWalking).orElse(Symptoms.TABLE));
        }
    }

    private boolean isStillWalkingTo(Goal<?> goal) {
        return briefly(() -> Optional.of(!orbit.reaches(goal.distance(), 0))).orElse(false);
    }

    /** What the patterns in the state's numbers say, or else its symptoms. */
    private Optional<String> cause(boolean isWalking) {
        return briefly(() -> isWalking ? far.guesses().advice() : Optional.empty())
                .or(() -> briefly(() -> puzzle.plain.model().whySlow(affordable())));
    }

    /** A live walk keeps no states, so only its first steps can be looked at again in the time that there is. */
    private Walk<Object> affordable() {
        Walk<Object> walk = orbit.walk();
        long steps = Math.max(Math.min(walk.walked(), SHARE), walk.walked() / SHARE);
        return walk.isLive() ? walk.another().upTo(steps) : walk;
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

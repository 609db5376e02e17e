package rho.engine;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.guess.Guesses;
import rho.internal.purity.Equality;
import rho.spi.OutOfTimeException;

/**
 * Works toward far steps of one run, in ever longer stretches. Between two, it looks for a guess if the step is out of
 * reach. It shows that to the user, or settles for it if the user has asked for guesses.
 */
final class FarSteps {
    /** After so many seconds, the rate is known well enough. */
    private static final double MEASURED = 0.3;

    /** The exact search has so many seconds before a guess is taken. A step that it would reach in as many again is walked to. */
    private static final double PATIENCE = 1.2;

    /** Guessing may take so many seconds, and beyond that as long as the exact search. If its guess is wanted, it may take three times that. */
    private static final double FREE = 2;

    private static final double HOUR = 3600;

    /** The longest that a guess may take once time is up. */
    private static final Duration LAST_LOOK = Duration.ofMillis(400);

    private final ParsedPuzzle puzzle;
    private final Orbit<Object> orbit;
    private final RunContext context;
    private final Clock clock;
    private final Explosion explosion;
    private @Nullable Guesses guesses;

    /** Where the latest stretch ended. */
    private long limit;

    /** What all stretches have taken. */
    private double seconds;

    /** The seconds for a step in the latest stretch, and in the one before it. */
    private double pace = Double.POSITIVE_INFINITY;

    private double paceBefore = Double.POSITIVE_INFINITY;

    private Optional<Answer> shown = Optional.empty();

    FarSteps(ParsedPuzzle puzzle, Orbit<Object> orbit, RunContext context) {
        this.puzzle = puzzle;
        this.orbit = orbit;
        this.context = context;
        this.clock = puzzle.clock;
        this.explosion = new Explosion(puzzle.plain.model(), orbit.walk());
    }

    /** Returns nothing once the orbit can give what is wanted, unless a guess was taken before. */
    <T> Optional<T> approach(Goal<T> goal) {
        shown = Optional.empty();
        try {
            Optional<T> taken = guesses == null || orbit.reaches(goal.distance(), 0)
                    ? Optional.empty()
                    : consider(goal, () -> false);
            while (taken.isEmpty() && !stretchReaches(goal.distance())) {
                taken = afterStretch(goal);
                limit += taken.isPresent() ? 0 : explosion.warning().isPresent() ? 1 : 1 + limit / 4;
            }
            return taken;
        } catch (OutOfTimeException e) {
            Optional<T> taken = puzzle.setup.takesGuesses ? lastGuess(goal) : Optional.empty();
            if (taken.isEmpty()) {
                throw e;
            }
            clock.extendOnce(LAST_LOOK);
            return taken;
        }
    }

    private boolean stretchReaches(BigInteger step) {
        if (limit == 0) {
            return orbit.reaches(step, 0); // Most calls end here, and to read the time would cost them much.
        }
        BigInteger from = orbit.reached();
        long before = clock.now();
        try {
            return orbit.reaches(step, limit);
        } finally {
            noteStretch((clock.now() - before) / 1e9, orbit.reached().subtract(from));
        }
    }

    private void noteStretch(double taken, BigInteger steps) {
        seconds += taken;
        paceBefore = pace;
        pace = taken > 0 && steps.signum() > 0 ? taken / steps.doubleValue() : Double.POSITIVE_INFINITY;
    }

    private <T> Optional<T> afterStretch(Goal<T> goal) {
        if (explosion.showsNow(seconds, limit, goal.distance())) {
            explosion.warning().ifPresent(puzzle.setup.notes);
            guesses().makeDoWithFewValues();
        }
        if (guesses != null) {
            guesses.test();
        }
        return consider(goal, () -> guesses().seconds() < FREE + seconds * (puzzle.setup.takesGuesses ? 3 : 1));
    }

    /** Shows or takes a guess, if the goal is out of reach. */
    private <T> Optional<T> consider(Goal<T> goal, BooleanSupplier hasTime) {
        boolean takes = puzzle.setup.takesGuesses;
        if ((seconds < MEASURED && explosion.warning().isEmpty())
                || secondsAtBest(goal.distance()) < (takes ? PATIENCE : Math.min(HOUR, clock.secondsLeft()))) {
            return Optional.empty();
        }
        Optional<T> guess = guess(goal, false, hasTime);
        if (!takes) {
            show(goal, guess);
            return Optional.empty();
        }
        return seconds >= (explosion.warning().isPresent() ? MEASURED : PATIENCE) ? guess : Optional.empty();
    }

    private <T> Optional<T> guess(Goal<T> goal, boolean isLastChance, BooleanSupplier hasTime) {
        Optional<T> guess = goal.guess().apply(guesses(), false);
        while (guess.isEmpty()
                && hasTime.getAsBoolean()
                && guesses().goOn(orbit.walk().walked())) {
            guess = goal.guess().apply(guesses(), false);
        }
        return guess.isEmpty() && isLastChance ? goal.guess().apply(guesses(), true) : guess;
    }

    /** The guess that can be had when time is up. */
    <T> Optional<T> lastGuess(Goal<T> goal) {
        long end = clock.now() + LAST_LOOK.toNanos() / 2;
        try {
            return clock.allowing(LAST_LOOK, () -> guess(goal, true, () -> clock.now() < end));
        } catch (OutOfTimeException | OutOfMemoryError e) {
            return Optional.empty();
        }
    }

    private <T> void show(Goal<T> goal, Optional<T> guess) {
        Optional<Answer> next;
        try {
            next = guess.map(goal.shown()).map(known -> puzzle.answer(known, goal.step()));
        } catch (OutOfTimeException e) {
            throw e;
        } catch (RuntimeException e) {
            next = Optional.empty(); // The puzzle has no value for the state that was guessed.
        }
        if (!next.map(Answer::text).equals(shown.map(Answer::text))) {
            shown.ifPresent(puzzle.setup.withdrawals);
            next.ifPresent(puzzle.setup.guesses);
            shown = next;
        }
    }

    /** Withdraws the guess that was shown, unless the exact answer bears it out. */
    void settle(Supplier<Object> exact) {
        shown.filter(guess -> !Equality.sameValue(guess.value(), exact.get())).ifPresent(puzzle.setup.withdrawals);
        shown = Optional.empty();
    }

    Guesses guesses() {
        if (guesses == null) {
            guesses = new Guesses(orbit, puzzle::value, puzzle.detectors.allForValues(), context);
        }
        return guesses;
    }

    /** At the rate so far, which says nothing about a state that explodes. */
    double secondsTo(BigInteger step) {
        BigInteger reached = orbit.reached();
        return explosion.warning().isPresent()
                ? Double.POSITIVE_INFINITY
                : seconds * step.subtract(reached).doubleValue() / Math.max(1, reached.doubleValue());
    }

    /** One long pause, as for making a large table, must not put a near step out of reach. */
    private double secondsAtBest(BigInteger step) {
        double recent = Math.min(pace, paceBefore)
                * step.subtract(orbit.reached()).max(BigInteger.ONE).doubleValue();
        return explosion.warning().isPresent() ? secondsTo(step) : Math.min(secondsTo(step), recent);
    }

    Optional<String> explosion() {
        return explosion.warning();
    }
}

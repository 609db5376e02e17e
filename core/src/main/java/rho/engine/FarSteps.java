package rho.engine;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Budget;
import rho.internal.cycle.Guesses;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.WithProof;

/** Leads the exact search for a far step in stretches, and between them looks for a guess or a warning. */
final class FarSteps {
    /** The work that the exact search gets before a guess is taken. It counts steps, so evidence is the same anywhere. */
    private static final long WORK_BEFORE_A_GUESS = 1 << 24;

    /** The rate is measured for this many seconds before a step is called out of reach. */
    private static final double MEASURED = 0.3;

    private static final double SLOW = 0.02;

    /** A state that has not filled the heap by this step does not grow by much of a factor. */
    private static final int EXPLODES_BY = 4096;

    /** A guess that is only shown may take this many seconds, and then a third of the time. */
    private static final double FREE = 2;

    /** Without a timeout, a step is out of reach if it would take more seconds than these. */
    private static final double HOUR = 3600;

    private final ParsedPuzzle puzzle;
    private final Orbit<Object> orbit;
    private final Budget budget = new Budget(WORK_BEFORE_A_GUESS);
    private @Nullable Guesses<Object> guesses;
    private long limit;
    private long started;
    private BigInteger startedAt = BigInteger.ZERO;

    FarSteps(ParsedPuzzle puzzle, Orbit<Object> orbit) {
        this.puzzle = puzzle;
        this.orbit = orbit;
    }

    Guesses<Object> guesses() {
        if (guesses == null) {
            guesses = new Guesses<>(orbit, puzzle::value, puzzle.detectors.allForValues(), puzzle.clock);
        }
        return guesses;
    }

    /** Returns a guess that is to be taken for the value, or nothing once the orbit can reach the step. */
    Optional<WithProof<Object>> approach(BigInteger step, boolean wantsValue) {
        if (orbit.reaches(step, 0)) {
            return Optional.empty();
        }
        started = System.nanoTime();
        startedAt = orbit.reached();
        if (wantsValue && puzzle.setup.takesGuesses) {
            return takingAGuess(step);
        }
        // A chosen detector starts again with each stretch.
        if (puzzle.detectors.forStates().isEmpty()) {
            showingAGuess(step, wantsValue);
        }
        return Optional.empty();
    }

    private Optional<WithProof<Object>> takingAGuess(BigInteger step) {
        while (!orbit.reaches(step, limit)) {
            if (budget.isSpent()) {
                Optional<WithProof<Object>> guess = guesses().at(step, further(limit));
                if (guess.isPresent()) {
                    return guess;
                }
            }
            limit = budget.isSpent() ? further(limit) : Math.max(limit, budget.nextStretch(orbit.walk()));
        }
        return Optional.empty();
    }

    private void showingAGuess(BigInteger step, boolean wantsValue) {
        boolean warned = false;
        boolean guessed = !wantsValue;
        double spent = 0;
        for (; !orbit.reaches(step, limit); limit = further(limit)) {
            // A state that explodes may leave no time to measure. Looking at it pays only once a stretch is slow.
            if (!warned && seconds() > SLOW && Laps.limit(step) / 2 > limit && limit < EXPLODES_BY) {
                Optional<String> warning = puzzle.plain.model().warning(orbit.walk());
                warning.ifPresent(puzzle.setup.notes);
                warned = warning.isPresent();
            }
            if (seconds() < MEASURED || secondsTo(step) < Math.min(HOUR, puzzle.clock.secondsLeft())) {
                continue;
            }
            for (long watch = 0; !guessed && watch < further(limit) && spent < FREE + seconds() / 3; ) {
                double before = seconds();
                watch = Math.min(further(limit), 2 * Math.max(watch, guesses().watched()) + 1);
                Optional<WithProof<Object>> guess = guesses().at(step, watch);
                guess.ifPresent(known -> puzzle.setup.guesses.accept(puzzle.answer(known, Optional.of(step))));
                guessed = guess.isPresent();
                spent += seconds() - before;
            }
        }
    }

    private static long further(long limit) {
        return limit + 1 + limit / 4;
    }

    private double seconds() {
        return (System.nanoTime() - started) / 1e9;
    }

    /** How much longer a step would take, at the rate since it was asked for. */
    double secondsTo(BigInteger step) {
        BigInteger reached = orbit.reached();
        return seconds()
                * step.subtract(reached).doubleValue()
                / Math.max(1, reached.subtract(startedAt).doubleValue());
    }
}

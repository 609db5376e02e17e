package rho.internal.check;

import java.util.Optional;
import java.util.OptionalLong;
import rho.internal.cycle.Budget;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.model.EngineModel;
import rho.internal.model.PlainSteps;
import rho.internal.model.Symptoms;
import rho.internal.purity.CannotCopy;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;
import rho.spi.Problem;

/** Compares what the engine takes on trust with plain stepping: a jump, a window's depths, and a loop. */
public final class ShortcutChecks {
    private static final int STEPS = 1000;
    private static final int LAPS = 10;

    /** The work of the search for a loop, and then of the laps after it. */
    private static final long WORK = 1 << 18;

    private static final long LONGEST_WRAP = 1 << 25;

    private ShortcutChecks() {}

    public static <S> Optional<Problem> mistake(PlainSteps<S> plain, Orbit<S> orbit) {
        try {
            return plain.model().check(orbit.walk().at(0), plain.clock()).or(() -> laps(plain, orbit));
        } catch (ArithmeticException | CannotCopy e) {
            return Optional
                    .empty(); // An overflow that fails loudly is no mistake, and nor is a run that only goes forward.
        }
    }

    /** A search for the loop that may come to nothing, since a run may well grow for ever. */
    private static Optional<Loop> provedLoop(Orbit<?> orbit, long work) {
        try {
            return orbit.loopWithin(new Budget(work)).filter(Loop::isOfStates);
        } catch (OutOfTimeException e) {
            throw e;
        } catch (NoAnswerException | ArithmeticException | OutOfMemoryError e) {
            return Optional.empty();
        }
    }

    private static <S> Optional<Problem> laps(PlainSteps<S> plain, Orbit<S> orbit) {
        Optional<Loop> loop = provedLoop(orbit, WORK);
        if (loop.isEmpty()) {
            return counter(plain.model(), orbit);
        }
        long from = orbit.walk().walked();
        long end = from + STEPS + LAPS * Math.min(WORK, Laps.limit(loop.get().period()));
        Budget budget = new Budget(LAPS * WORK);
        OptionalLong step = new Replay<>(plain, orbit, plain::valueOrFailure)
                .firstDifference(from, (at, stepped) -> at < end && budget.allowsStep(stepped));
        return step.isEmpty()
                ? Optional.empty()
                : Optional.of(new Problem(
                        "the loop disagrees with stepping at step " + step.getAsLong(),
                        plain.model().mendForShortcut()));
    }

    /** A number that keeps the state from repeating. An index that wraps round in the end is none. */
    private static <S> Optional<Problem> counter(EngineModel<S> model, Orbit<S> orbit) {
        if (model.repeating(orbit.walk().at(0)).isEmpty()) {
            return Optional.empty();
        }
        return Symptoms.stepCounters(
                        orbit.walk().map(state -> model.repeating(state).orElseThrow()))
                .filter(advice -> provedLoop(orbit, LONGEST_WRAP).isEmpty())
                .map(advice -> new Problem("no loop was found, and the state looks as if it holds a counter", advice));
    }
}

package rho.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import rho.internal.cycle.Clock;
import rho.internal.load.Blame;
import rho.internal.purity.Mistakes;
import rho.spi.CycleDetector;
import rho.spi.Lap;
import rho.spi.NoAnswerException;
import rho.spi.Problem;

/** Checks a cycle detector's laps on runs whose loops are known. One instance walks them all, as it may in a real run. */
public final class CycleDetectorChecks {
    private static final int[] TAILS = {0, 1, 2, 7, 1000};
    private static final int[] PERIODS = {1, 2, 3, 16, 101, 3001};

    private CycleDetectorChecks() {}

    /** Returns the mistake on the simplest run that shows one. */
    public static Optional<Problem> mistake(CycleDetector detector, Clock clock) {
        List<SampleLoop> runs = new ArrayList<>();
        for (int period : PERIODS) {
            for (int tail : TAILS) {
                runs.add(new SampleLoop(tail, period, false, clock));
            }
        }
        runs.add(new SampleLoop(7, 16, true, clock));
        for (SampleLoop run : runs) {
            Optional<Problem> mistake = mistake(detector, run);
            if (mistake.isPresent()) {
                return Optional.of(new Problem(
                        "on " + run + ", " + mistake.get().fault(),
                        mistake.get().mend()));
            }
        }
        return Optional.empty();
    }

    private static Optional<Problem> mistake(CycleDetector detector, SampleLoop run) {
        try {
            return judge(Mistakes.refuseNull(detector.find(run.start()), "find"), run);
        } catch (SampleLoop.OutOfSteps e) {
            return Optional.of(new Problem(
                    String.format(Locale.ROOT, "it names no lap in %,d steps", SampleLoop.MOST_STEPS),
                    "compare moments with equals, and allow for a tail that never comes round again"));
        } catch (NoAnswerException e) {
            throw e;
        } catch (RuntimeException e) {
            return Optional.of(new Problem("find fails: " + Blame.on(e).getMessage(), "mend what the message names"));
        }
    }

    private static Optional<Problem> judge(Lap lap, SampleLoop run) {
        String proposal = "it proposes a lap with start " + lap.start() + " and period " + lap.period();
        if (lap.start() < 0 || lap.period() < 1 || !run.repeats(lap.start(), lap.period())) {
            return Optional.of(new Problem(
                    proposal + ", which is wrong",
                    "return Lap.between(earlier, later) for two moments of this walk that are equal"));
        }
        if (lap.period() > run.reached() - lap.start()) {
            return Optional.of(new Problem(
                    proposal + ", but walked only to step " + run.reached(), "name a lap within the steps walked"));
        }
        return Optional.empty();
    }
}

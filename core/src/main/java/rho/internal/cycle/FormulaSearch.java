package rho.internal.cycle;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import rho.internal.purity.Contents;
import rho.internal.purity.Mistakes;
import rho.spi.Formula;
import rho.spi.FormulaDetector;
import rho.spi.Problem;

/** Shows detectors ever more of a run's values, and believes a formula only if it fits values that they have not seen. */
public final class FormulaSearch {
    /** A formula is tried on an eighth more values than it was made from, and on this many at least, unless that is over a quarter. */
    private static final int FEWEST_UNSEEN = 16;

    private static final int STEPS_PER_NUMBER = 4;

    private final Walk<BigInteger> run;
    private final List<FormulaDetector> detectors;
    private final ToIntFunction<FormulaDetector> stepsToWatch;
    private final Clock clock;
    private final List<BigInteger> values = new ArrayList<>();

    /** How many values the detectors are shown next. */
    private long shown;

    private Optional<Formula> formula = Optional.empty();
    private long fitsUpTo;

    public FormulaSearch(
            Walk<BigInteger> run,
            List<FormulaDetector> detectors,
            ToIntFunction<FormulaDetector> stepsToWatch,
            Clock clock) {
        this.run = run;
        this.detectors = detectors;
        this.stepsToWatch = stepsToWatch;
        this.clock = clock;
        this.shown =
                1L + Math.max(1, detectors.stream().mapToInt(stepsToWatch).min().orElse(0));
    }

    /** A formula that fits every step that has been run, if one shows without walking past a step. */
    public Optional<Formula> within(long limit) {
        if (formula.isPresent() && !fitsTheRest(formula.get(), fitsUpTo + 1, 0)) {
            formula = Optional.empty();
        }
        while (formula.isEmpty() && nextLimit() <= limit) {
            long next = shown + 1 + shown / 4;
            formula = proposal();
            shown = Math.max(shown, next);
        }
        return formula;
    }

    /** Drops the formula, which a step beyond those of this search has refuted. */
    public void reject() {
        formula = Optional.empty();
    }

    /** The last step that the next proposal needs. */
    public long nextLimit() {
        return withUnseen(shown) - 1;
    }

    /** How many values it takes to try a formula that is made from so many. */
    public static long withUnseen(long shown) {
        return shown + Math.max(Math.min(FEWEST_UNSEEN, shown / 4), shown / 8);
    }

    /** How many of so many values a formula may be made from. */
    public static long lessUnseen(long all) {
        return Math.min(all - all / 9, Math.max(all - FEWEST_UNSEEN, all - all / 5));
    }

    /** A change may take a step to pass each number of a state before it shows in the value, so the watch must be longer. */
    public static ToIntFunction<FormulaDetector> longEnoughFor(
            Object firstState, ToIntFunction<FormulaDetector> stepsToWatch) {
        int least = (int) Math.min(Integer.MAX_VALUE, STEPS_PER_NUMBER * Contents.size(firstState));
        return detector -> Math.max(least, stepsToWatch.applyAsInt(detector));
    }

    private Optional<Formula> proposal() {
        int count = Math.toIntExact(shown);
        long last = nextLimit();
        while (values.size() <= last) {
            clock.check();
            values.add(run.at(values.size()));
        }
        for (FormulaDetector detector : detectors) {
            clock.check();
            Optional<Formula> proposal = count > stepsToWatch.applyAsInt(detector)
                    ? Mistakes.refuseNull(
                            detector.propose(Collections.unmodifiableList(values.subList(0, count))),
                            detector.name() + "'s propose")
                    : Optional.empty();
            if (proposal.isPresent()) {
                Mistakes.refuse(misfit(detector, proposal.get(), values.subList(0, count), clock));
                if (fitsTheRest(proposal.get(), count, last)) {
                    return proposal;
                }
            }
        }
        return Optional.empty();
    }

    /** The mistake of a detector whose formula does not even fit what it was shown. */
    public static Optional<Problem> misfit(
            FormulaDetector detector, Formula formula, List<BigInteger> shown, Clock clock) {
        long step = formula.start();
        while (step >= 0
                && step < shown.size()
                && shown.get((int) step).equals(formula.value(BigInteger.valueOf(step)))) {
            clock.check();
            if (++step == shown.size()) {
                return Optional.empty();
            }
        }
        return Optional.of(new Problem(
                "the detector " + detector.name() + " proposed a formula that does not give the value of step " + step,
                "propose only a formula that starts within the values, and fits all of them from its start on"));
    }

    /** Tries the steps from one on, up to the last that has been run. One that does not fit is shown the next time. */
    private boolean fitsTheRest(Formula candidate, long first, long atLeast) {
        long last = Math.max(atLeast, run.walked());
        for (long step = first; step <= last; step++) {
            clock.check();
            BigInteger value = step < values.size() ? values.get((int) step) : run.at(step);
            if (!value.equals(candidate.value(BigInteger.valueOf(step)))) {
                shown = Math.max(shown, step + 1);
                return false;
            }
        }
        fitsUpTo = last;
        return true;
    }
}

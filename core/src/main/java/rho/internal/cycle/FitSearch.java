package rho.internal.cycle;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rho.spi.CycleDetector;
import rho.spi.Lap;

/** Lets a detector propose a lap in the values, and believes it only if it fits every later step that has been run. */
final class FitSearch implements LapSearch {
    private static final int HIGHEST_DEGREE = 4;

    private final Walk<BigInteger> values;
    private final CycleDetector detector;
    private final Searches searches;

    /** The detector's step 0 is this step of the run. */
    private long origin;

    /** The values from the origin on, as far as the detector has looked. */
    private final List<BigInteger> watched = new ArrayList<>();

    private @Nullable DetectorRun<Long> run;
    private Optional<Fit> fit = Optional.empty();
    private long fittedUpTo;
    private OptionalLong refutedAt = OptionalLong.empty();

    FitSearch(Walk<BigInteger> values, CycleDetector detector, Searches searches) {
        this.values = values;
        this.detector = detector;
        this.searches = searches;
    }

    private DetectorRun<Long> startAt(long step) {
        origin = step;
        watched.clear();
        return new DetectorRun<>(searches.trail(step, now -> now + 1, this::watch), detector);
    }

    private BigInteger watch(long step) {
        while (origin + watched.size() <= step) {
            watched.add(values.at(origin + watched.size()));
        }
        return value(step);
    }

    private BigInteger value(long step) {
        return step >= origin && step - origin < watched.size() ? watched.get((int) (step - origin)) : values.at(step);
    }

    Fit fit() {
        return fit.orElseThrow();
    }

    /** Tries the fit on the steps that have been run since it was found. If one refutes it, the search begins again. */
    boolean dropRefutedFit() {
        long walked = values.walked();
        if (fit.isEmpty() || lastMisfit(fit.get(), fittedUpTo + 1, walked) < 0) {
            fittedUpTo = walked;
            return false;
        }
        fit = Optional.empty();
        run = startAt(walked / 2);
        return true;
    }

    /** A step that was run, and does not fit the pattern of those before it. */
    OptionalLong refutedAt() {
        return refutedAt;
    }

    @Override
    public Optional<Lap> within(long limit) {
        if (run == null) {
            run = startAt(0);
        }
        Optional<Lap> proposal = refutedAt.isPresent() ? Optional.empty() : run.propose(Math.max(0, limit - origin));
        if (proposal.isEmpty()) {
            return proposal;
        }
        Fit found = fitted(proposal.get(), run);
        long misfit = lastMisfit(found, 0, values.walked());
        if (misfit < found.lap().start()) {
            fit = Optional.of(Fit.through(new Lap(misfit + 1, found.lap().period()), found.degree(), found::at));
            fittedUpTo = values.walked();
            return fit.map(Fit::lap);
        }
        if (origin < values.walked() / 2) { // The pattern may have been a part of the tail.
            run = startAt(values.walked() / 2);
            return within(limit);
        }
        refutedAt = OptionalLong.of(misfit);
        return Optional.empty();
    }

    /** The lowest degree and the smallest period that fit. At least one lap must confirm what those before it fix. */
    private Fit fitted(Lap proposal, DetectorRun<Long> run) {
        long end = origin + run.reached();
        watch(end);
        Lap lap = new Lap(origin + proposal.start(), proposal.period());
        for (int degree = 1; degree <= HIGHEST_DEGREE; degree++) {
            int tried = degree;
            Predicate<Lap> holds = other -> lastMisfit(Fit.through(other, tried, this::value), other.start(), end) < 0;
            if (lap.start() + 2L * degree * lap.period() <= end && holds.test(lap)) {
                return Fit.through(Laps.shortest(lap, holds), degree, this::value);
            }
        }
        throw run.refused(proposal, "but the values that it walked do not repeat that way, twice or more");
    }

    /** The last step of a range whose value is not the one that a fit gives, or -1. */
    private long lastMisfit(Fit candidate, long first, long last) {
        long misfit = -1;
        for (long step = first; step <= last; step++) {
            searches.clock().check();
            misfit = candidate.at(step).equals(value(step)) ? misfit : step;
        }
        return misfit;
    }
}

package rho.internal.cycle;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import rho.spi.Formula;
import rho.spi.FormulaDetector;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;

/**
 * Looks for a formula in a run's first values, beside the exact search. Whatever goes wrong in that, such as a value that
 * is no number, only means that there is no guess.
 */
public final class Guesses<S> {
    /** So many values are watched at most. A long one counts once more for each 1,024 bits. */
    private static final long MOST_VALUES = 1 << 17;

    private final Orbit<S> exact;
    private final Function<S, Object> value;
    private final Walk<S> walk;
    private final FormulaSearch search;
    private long watched;
    private long words;
    private boolean hasFailed;

    public Guesses(Orbit<S> exact, Function<S, Object> value, List<FormulaDetector> detectors, Clock clock) {
        this.exact = exact;
        this.value = value;
        this.walk = exact.walk().another();
        this.search =
                new FormulaSearch(Walk.of(this::watch, () -> watched), detectors, FormulaDetector::stepsToWatch, clock);
    }

    private BigInteger watch(long step) {
        BigInteger number = WholeNumbers.of(value.apply(walk.at(step))).orElseThrow();
        watched = Math.max(watched, step);
        words += number.bitLength() / 1024;
        if (words > MOST_VALUES) {
            throw new NoAnswerException("the values are too large to keep");
        }
        return number;
    }

    /** The last step whose value has been looked at. */
    public long watched() {
        return watched;
    }

    /** A formula that shows in the values up to a step, and also gives that of the furthest step that was come to. */
    public Optional<Formula> formula(long limit) {
        try {
            while (!hasFailed) {
                Optional<Formula> formula = search.within(Math.min(limit, MOST_VALUES));
                if (formula.isEmpty() || fitsTheFurthest(formula.get())) {
                    return formula;
                }
                search.reject();
            }
        } catch (OutOfTimeException e) {
            throw e;
        } catch (RuntimeException e) {
            hasFailed = !Thread.currentThread().isInterrupted();
        }
        return Optional.empty();
    }

    private boolean fitsTheFurthest(Formula formula) {
        BigInteger step = exact.reached();
        return Laps.limit(step) <= watched
                || WholeNumbers.of(exact.value(step, value).value()).equals(Optional.of(formula.value(step)));
    }

    /** The value at a step, by a formula that shows in the values up to another. */
    public Optional<WithProof<Object>> at(BigInteger step, long limit) {
        try {
            return formula(limit)
                    .map(found -> FormulaOrbit.valueBy(found, step, value.apply(walk.at(watched)), watched));
        } catch (OutOfTimeException e) {
            throw e;
        } catch (RuntimeException e) {
            hasFailed = true;
            return Optional.empty();
        }
    }
}

package rho.internal.guess;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import rho.internal.cycle.Clock;
import rho.internal.cycle.FormulaSearch;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WholeNumbers;
import rho.spi.Formula;
import rho.spi.FormulaDetector;
import rho.spi.NoAnswerException;

/** Looks for a formula in a run's first values. */
final class ValueGuess {
    /** So many values are watched at most. A long one counts once more for each 1,024 bits. */
    private static final long MOST_VALUES = 1 << 17;

    /** Of a state that explodes, so few values may be all that can be had. */
    private static final int FEW_STEPS = 16;

    private final Walk<Object> values;
    private final List<FormulaDetector> detectors;
    private final Clock clock;
    private FormulaSearch search;
    private long watched;
    private long words;
    private Optional<Formula> formula = Optional.empty();

    ValueGuess(Walk<Object> values, Object firstState, List<FormulaDetector> detectors, Clock clock) {
        this.values = values;
        this.detectors = detectors;
        this.clock = clock;
        this.search = searchAfter(FormulaSearch.longEnoughFor(firstState, FormulaDetector::stepsToWatch));
    }

    private FormulaSearch searchAfter(ToIntFunction<FormulaDetector> stepsToWatch) {
        return new FormulaSearch(Walk.of(this::watch, () -> watched), detectors, stepsToWatch, clock);
    }

    void makeDoWithFewValues() {
        search = searchAfter(detector -> FEW_STEPS);
    }

    private BigInteger watch(long step) {
        BigInteger number = WholeNumbers.of(values.at(step)).orElseThrow();
        watched = Math.max(watched, step);
        words += number.bitLength() / 1024;
        if (words > MOST_VALUES) {
            throw new NoAnswerException("the values are too large to keep");
        }
        return number;
    }

    long watched() {
        return watched;
    }

    /** Whether there is work to do without going past a step. */
    boolean canGoOn(long limit) {
        return formula.isEmpty() && search.nextLimit() <= Math.min(limit, MOST_VALUES);
    }

    /** Watches more steps, and asks the detectors once. */
    void goOn() {
        formula = search.within(search.nextLimit());
    }

    Optional<Formula> formula() {
        return formula;
    }

    /** Drops the formula unless it also gives the value of a later step. */
    void test(BigInteger step, Object value) {
        if (!WholeNumbers.of(value).equals(formula.map(found -> found.value(step)))) {
            search.reject();
            formula = Optional.empty();
        }
    }
}

package rho.internal.cycle;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import rho.internal.purity.Mistakes;
import rho.spi.Evidence;
import rho.spi.Explanation;
import rho.spi.Formula;
import rho.spi.FormulaDetector;
import rho.spi.InputException;
import rho.spi.NoAnswerException;

/** A run of which only the values were seen to follow a formula. It knows no state beyond the steps that it walked. */
public final class FormulaOrbit<S> implements Orbit<S> {

    private final Walk<S> walk;
    private final FormulaSearch search;

    public FormulaOrbit(
            Walk<S> walk,
            Function<S, Object> value,
            List<FormulaDetector> detectors,
            ToIntFunction<FormulaDetector> stepsToWatch,
            Clock clock) {
        this.walk = walk;
        this.search = new FormulaSearch(
                walk.map(state -> whole(value.apply(state), detectors.get(0))),
                detectors,
                FormulaSearch.longEnoughFor(new Object[] {walk.at(0), walk.fields()}, stepsToWatch),
                clock);
    }

    private static BigInteger whole(Object value, FormulaDetector detector) {
        return WholeNumbers.of(value)
                .orElseThrow(
                        () -> new InputException(
                                "the detector " + detector.name()
                                        + " watches whole numbers, and this puzzle's value is not one: choose a cycle detector, which compares states"));
    }

    /** The formula for a step, or nothing if the step is to be walked to. */
    private Optional<Formula> formulaFor(BigInteger step) {
        long limit = Laps.limit(step);
        return limit > walk.walked() ? search.within(limit).filter(found -> limit > walk.walked()) : Optional.empty();
    }

    @Override
    public WithProof<S> state(BigInteger step) {
        if (formulaFor(step).isPresent()) {
            throw new NoAnswerException("only the value was seen to repeat, so there is no state or frame beyond step "
                    + walk.walked() + ": ask for the value, or for an earlier step");
        }
        return new WithProof<>(walk.at(Laps.limit(step)), ProofNode.steps(step));
    }

    @Override
    public WithProof<Object> value(BigInteger step, Function<S, Object> value) {
        Optional<Formula> formula = formulaFor(step);
        if (formula.isEmpty()) {
            return state(step).map(value);
        }
        return valueBy(formula.get(), step, value.apply(walk.at(walk.walked())), walk.walked());
    }

    /** The value that a formula gives, in the type of one of the puzzle's own if it fits that. */
    public static WithProof<Object> valueBy(Formula formula, BigInteger step, Object own, long watched) {
        BigInteger number = Mistakes.refuseNull(formula.value(step), "a formula");
        return new WithProof<>(
                WholeNumbers.like(own, number),
                observation(formula, watched, working -> formula.explain(step, working)));
    }

    @Override
    public Optional<Loop> loopWithin(long limit) {
        return search.within(limit)
                .flatMap(formula -> formula.cycle()
                        .map(laps -> new Loop(
                                laps.start(),
                                laps.period(),
                                laps.gain(),
                                observation(formula, walk.walked(), working -> {}))));
    }

    @Override
    public Loop loop() {
        return loopWithin(Long.MAX_VALUE)
                .orElseThrow(() -> new NoAnswerException(
                        "the values fit a formula, but that goes in no laps: ask for the value at a step"));
    }

    @Override
    public Walk<S> walk() {
        return walk;
    }

    public static ProofNode observation(Formula formula, long watched, Consumer<Explanation> rest) {
        return ProofNode.of(Argument.OBSERVATION, Evidence.OBSERVED, working -> {
            formula.explain(working.figure("start", formula.start()));
            working.figure("watched", watched).line("steps 0 to " + watched + " were watched");
            rest.accept(working);
        });
    }
}

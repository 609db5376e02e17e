package rho.internal.guess;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import rho.internal.cycle.Clock;
import rho.internal.cycle.FormulaOrbit;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WithProof;
import rho.internal.purity.Contents;
import rho.internal.purity.Keeper;
import rho.spi.Formula;
import rho.spi.FormulaDetector;
import rho.spi.OutOfTimeException;

/**
 * Guesses beside the exact search: at the whole state if it can, and else at the value. Whatever goes wrong in that, such as
 * a value that is no number, only means that there is no guess.
 */
public final class Guesses {
    /** While numbers of the state have no pattern, one in the value waits for so many seconds of search. */
    private static final double BEFORE_THE_VALUE = 1.5;

    private static final String TO_PROVE = "to prove it: ";

    private final Orbit<Object> exact;
    private final Function<Object, Object> value;
    private final Keeper keeper;
    private final Clock clock;
    private final Walk<Object> walk;
    private final long firstSize;
    private Optional<StateGuess> ofState;
    private Optional<ValueGuess> ofValue;

    private double onState;
    private double onValue;
    private boolean explodes;
    private Optional<String> advice = Optional.empty();

    public Guesses(
            Orbit<Object> exact, Function<Object, Object> value, List<FormulaDetector> detectors, RunContext context) {
        this.exact = exact;
        this.value = value;
        this.keeper = context.keeper();
        this.clock = context.clock();
        this.walk = exact.walk().another();
        Object first = keeper.withFields(walk.at(0));
        this.firstSize = Contents.size(first);
        this.ofValue = Optional.of(new ValueGuess(walk.another().map(value), first, detectors, clock));
        this.ofState = Optional.of(new StateGuess(walk.map(keeper::withFields), detectors, context));
    }

    /** The state explodes, so only the first values can be had. */
    public void makeDoWithFewValues() {
        explodes = true;
        ofState = Optional.empty();
        ofValue.ifPresent(ValueGuess::makeDoWithFewValues);
    }

    /** How long the search has taken. */
    public double seconds() {
        return onState + onValue;
    }

    /** Searches a little further, without going past a step. Returns false if there is nothing to do. */
    public boolean goOn(long limit) {
        Optional<StateGuess> state = ofState.filter(guess -> guess.canGoOn(limit));
        Optional<ValueGuess> values = ofValue.filter(guess -> guess.canGoOn(limit));
        long before = clock.now();
        if (state.isPresent() && (values.isEmpty() || onState <= 4 * onValue)) {
            ofState = unlessItFails(state.get(), guess -> {
                guess.goOn();
                test(guess);
            });
            onState += (clock.now() - before) / 1e9;
            advice = Optional.empty();
        } else if (values.isPresent()) {
            ofValue = unlessItFails(values.get(), guess -> {
                guess.goOn();
                test(guess);
            });
            onValue += (clock.now() - before) / 1e9;
        } else {
            return false;
        }
        return true;
    }

    /** Drops what has been found, unless it also fits the furthest step that was come to. */
    public void test() {
        ofState = ofState.flatMap(guess -> unlessItFails(guess, this::test));
        ofValue = ofValue.flatMap(guess -> unlessItFails(guess, this::test));
    }

    private void test(StateGuess guess) {
        BigInteger step = exact.reached();
        if (guess.patterns().filter(found -> found.watched() < Laps.limit(step)).isPresent()) {
            guess.test(step, keeper.withFields(exact.state(step).value()));
        }
    }

    private void test(ValueGuess guess) {
        BigInteger step = exact.reached();
        if (guess.formula().isPresent() && guess.watched() < Laps.limit(step)) {
            guess.test(step, exact.value(step, value).value());
        }
    }

    private <T> Optional<T> unlessItFails(T guess, Consumer<T> work) {
        return attempt(() -> {
            work.accept(guess);
            return Optional.of(guess);
        });
    }

    private <T> Optional<T> attempt(Supplier<Optional<T>> work) {
        try {
            return work.get();
        } catch (OutOfTimeException e) {
            throw e;
        } catch (RuntimeException e) {
            clock.check(); // A cancel is no failure of the guess.
            return Optional.empty();
        }
    }

    private Optional<NumberPatterns> patterns() {
        return ofState.flatMap(StateGuess::patterns);
    }

    private Optional<Formula> formula() {
        return ofValue.flatMap(ValueGuess::formula);
    }

    /** What the patterns in the state's numbers say about a model. */
    public Optional<String> advice() {
        advice = patterns().flatMap(found -> advice.or(() -> attempt(() -> Optional.of(ProvingModel.of(found)))));
        return advice;
    }

    /** The state at a step. The puzzle's fields are set to go with it. */
    public Optional<WithProof<Object>> state(BigInteger step) {
        return advice().flatMap(model -> attempt(() -> ofState.orElseThrow()
                .at(step)
                .map(all -> new WithProof<>(
                        keeper.settingFields(all), patterns().orElseThrow().proof(TO_PROVE + model)))));
    }

    /** The value at a step. If this is the last chance, a pattern in the value does not wait for one in the state. */
    public Optional<WithProof<Object>> value(BigInteger step, boolean isLastChance) {
        Optional<WithProof<Object>> state = state(step);
        if (state.isPresent()) {
            return attempt(() -> state.map(known -> known.map(value).map(keeper::copy)));
        }
        return fallback(isLastChance)
                .flatMap(found -> attempt(() -> {
                    WithProof<Object> known = FormulaOrbit.valueBy(
                            found,
                            step,
                            value.apply(walk.at(0)),
                            ofValue.orElseThrow().watched());
                    return Optional.of(new WithProof<>(known.value(), advised(known.proof(), found)));
                }));
    }

    public Optional<Loop> loop(boolean isLastChance) {
        Optional<Loop> ofNumbers =
                advice().flatMap(model -> patterns().flatMap(found -> found.loop(found.proof(TO_PROVE + model))));
        return ofNumbers.or(() -> fallback(isLastChance)
                .flatMap(found -> NumberPatterns.steadyLaps(found)
                        .map(laps -> new Loop(
                                laps.start(),
                                laps.period(),
                                laps.gain(),
                                advised(
                                        FormulaOrbit.observation(
                                                found, ofValue.orElseThrow().watched(), working -> {}),
                                        found)))));
    }

    /** The pattern in the value, if the state can give no guess. A value that stands still while numbers wander shows too little. */
    private Optional<Formula> fallback(boolean isLastChance) {
        Optional<StateGuess> wandering =
                ofState.filter(guess -> guess.isArranged() && guess.patterns().isEmpty());
        if (wandering.isEmpty()) {
            return formula();
        }
        return formula()
                .filter(found -> !standsStill(found)
                        && (isLastChance || wandering.get().hasGivenUp() || onState >= BEFORE_THE_VALUE));
    }

    private static boolean standsStill(Formula formula) {
        return LongStream.range(0, Long.SIZE)
                                .mapToObj(later -> formula.value(BigInteger.valueOf(formula.start() + later)))
                                .distinct()
                                .count()
                        == 1
                && formula.cycle()
                        .map(laps -> laps.period().equals(BigInteger.ONE))
                        .orElse(true);
    }

    private ProofNode advised(ProofNode proof, Formula formula) {
        String model = advice.orElseGet(() -> ProvingModel.of(formula, explodes, !explodes && grows()));
        return ProofNode.of(
                proof.kind(), proof.evidence(), proof.working().andThen(working -> working.line(TO_PROVE + model)));
    }

    private boolean grows() {
        return Contents.size(keeper.withFields(walk.at(ofValue.orElseThrow().watched()))) > 2 * firstSize;
    }
}

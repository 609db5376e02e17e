package rho.engine;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.internal.cycle.Loop;
import rho.internal.cycle.WithProof;
import rho.internal.guess.Guesses;

/**
 * What a search is for, and how to guess it.
 *
 * @param step the step to reach, or nothing for the loop
 * @param guess gives a guess if there is one, and is told whether this is the last chance
 * @param shown what a user is told of a guess: the value, or the period
 */
record Goal<T>(
        Optional<BigInteger> step,
        BiFunction<Guesses, Boolean, Optional<T>> guess,
        Function<T, WithProof<Object>> shown) {
    private static final BigInteger NEVER_WALKED_TO = BigInteger.ONE.shiftLeft(Long.SIZE);

    static Goal<WithProof<Object>> value(BigInteger step) {
        return new Goal<>(Optional.of(step), (guesses, isLast) -> guesses.value(step, isLast), known -> known);
    }

    static Goal<WithProof<Object>> state(BigInteger step, UnaryOperator<Object> value) {
        return new Goal<>(Optional.of(step), (guesses, isLast) -> guesses.state(step), known -> known.map(value));
    }

    static Goal<Loop> loop() {
        return new Goal<>(Optional.empty(), Guesses::loop, loop -> new WithProof<>(loop.period(), loop.proof()));
    }

    BigInteger distance() {
        return step.orElse(NEVER_WALKED_TO);
    }
}

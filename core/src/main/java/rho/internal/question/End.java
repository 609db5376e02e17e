package rho.internal.question;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Predicate;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.WithProof;
import rho.internal.purity.Equality;
import rho.spi.NoAnswerException;

/** Finds the step at which a run comes to rest, or proves that it never does. */
public final class End {
    private End() {}

    public static <S> WithProof<Optional<BigInteger>> of(
            Orbit<S> orbit, Optional<Predicate<? super S>> isHalted, RunContext context) {
        if (isHalted.isPresent()) {
            WithProof<Optional<BigInteger>> halt = FirstStep.passing(isHalted.get(), orbit, context);
            if (halt.value().isPresent()) {
                return halt;
            }
        }
        Loop loop = orbit.loop();
        if (!loop.isOfStates()) {
            throw new NoAnswerException(
                    "no end is in sight: the values follow a pattern, but nothing is proved of the states");
        } else if (movesForEver(orbit)) {
            return new WithProof<>(Optional.empty(), loop.proof());
        } else if (loop.isWhole()) {
            return new WithProof<>(Optional.of(loop.start()), loop.proof());
        }
        // A shape has come to rest, and its load may yet do so.
        WithProof<Optional<BigInteger>> after = FirstStep.passingAfter(Equality::agree, orbit, context);
        return after.value()
                .map(step -> new WithProof<>(Optional.of(step.subtract(BigInteger.ONE)), after.proof()))
                .orElse(after);
    }

    private static boolean movesForEver(Orbit<?> orbit) {
        Loop loop = orbit.loop();
        return !loop.period().equals(BigInteger.ONE)
                || loop.gain().signum() != 0
                || loop.proof().kind() == Argument.SHIFT
                || orbit.parts().stream().anyMatch(End::movesForEver);
    }
}

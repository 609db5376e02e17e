package rho.internal.model;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Clock;
import rho.internal.purity.Equality;
import rho.internal.purity.Mistake;
import rho.spi.Jump;

/** The ways to catch out a closed form. */
final class JumpTests<S> {
    private final Jump<S> puzzle;
    private final Supplier<S> first;
    private final Clock clock;
    private @Nullable Boolean startsAnywhere;

    JumpTests(Jump<S> puzzle, Supplier<S> first, Clock clock) {
        this.puzzle = puzzle;
        this.first = first;
        this.clock = clock;
    }

    S jump(BigInteger steps) {
        return jump(first.get(), steps);
    }

    private S jump(S from, BigInteger steps) {
        clock.tick();
        return Mistake.refuseNull(puzzle.jump(from, steps), "jump");
    }

    Optional<Mistake> againstSteps(int count) {
        S state = first.get();
        Optional<Mistake> mistake = against(state, BigInteger.ZERO);
        for (int step = 1; step <= count && mistake.isEmpty(); step++) {
            state = puzzle.step(state);
            mistake = against(state, BigInteger.valueOf(step));
        }
        return mistake;
    }

    /** A jump must land where a step from the jump before it does. */
    Optional<Mistake> againstStepBefore(BigInteger step) {
        return against(puzzle.step(jump(step.subtract(BigInteger.ONE))), step);
    }

    /** A jump must land where two of half its length do. */
    Optional<Mistake> againstHalves(BigInteger step) {
        BigInteger half = step.shiftRight(1);
        return half.signum() > 0 && startsAnywhere()
                ? against(jump(jump(half), step.subtract(half)), step)
                : Optional.empty();
    }

    /** A closed form may have the first state built in, and so cannot start anywhere else. */
    boolean startsAnywhere() {
        if (startsAnywhere == null) {
            startsAnywhere = jump(jump(BigInteger.ONE), BigInteger.ONE).equals(jump(BigInteger.TWO));
        }
        return startsAnywhere;
    }

    Optional<Mistake> against(S expected, BigInteger step) {
        return Equality.unlessEqual(
                jump(step),
                expected,
                () -> new Mistake(
                        "jump disagrees with stepping at step " + step,
                        "mend the closed form; narrow the step only with longValueExact or a remainder, and multiply with Math.multiplyExact"));
    }
}

package rho.internal.model.jump;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Budget;
import rho.internal.cycle.Clock;
import rho.internal.purity.Equality;
import rho.internal.purity.Mistakes;
import rho.spi.Problem;

/** The ways to catch out a closed form. */
final class JumpTests<S> {
    /** A kind of test is made ever more finely until its jumps have taken so long. Its coarsest form is always made. */
    private static final long NANOS_FOR_A_KIND = 200_000_000;

    private static final int RECENT = 4;

    private final JumpModel<S> model;
    private final Supplier<S> first;
    private final Clock clock;
    private @Nullable Boolean startsAnywhere;
    private @Nullable S reached;
    private long walked;
    private long nanosInJumps;

    /** The tests of one step ask for the same few jumps from the first state. */
    private final Map<BigInteger, S> recent = new LinkedHashMap<>();

    JumpTests(JumpModel<S> model, Supplier<S> first, Clock clock) {
        this.model = model;
        this.first = first;
        this.clock = clock;
    }

    S jump(BigInteger steps) {
        S known = recent.get(steps);
        if (known == null) {
            known = jump(first.get(), steps);
            recent.put(steps, known);
            recent.keySet().removeIf(oldest -> recent.size() > RECENT);
        }
        return known;
    }

    /** Tells, each time that it is asked, whether a kind of test that begins now has time left. */
    BooleanSupplier allowance() {
        long end = nanosInJumps + NANOS_FOR_A_KIND;
        return () -> nanosInJumps < end;
    }

    private S jump(S from, BigInteger steps) {
        clock.tick();
        long before = clock.now();
        S landed = Mistakes.refuseNull(model.jump().apply(from, steps), "jump");
        nanosInJumps += clock.now() - before;
        return landed;
    }

    Optional<Problem> againstSteps(int count) {
        S state = first.get();
        BooleanSupplier hasTime = allowance();
        Optional<Problem> mistake = against(state, BigInteger.ZERO);
        for (int step = 1; step <= count && mistake.isEmpty(); step++) {
            state = model.step(state);
            mistake = step == count || hasTime.getAsBoolean() ? against(state, BigInteger.valueOf(step)) : mistake;
        }
        return mistake;
    }

    /** Walks on toward a step while a budget lasts. A jump may cost much, so it is compared ever more seldom. */
    Optional<Problem> againstWalk(long goal, Budget budget) {
        S state = reached == null ? first.get() : reached;
        BooleanSupplier hasTime = allowance();
        while (walked < goal && !budget.isSpent()) {
            long step = walked;
            for (long stop = Math.min(goal, step + 1 + step / 8); step < stop && budget.allowsStep(state); step++) {
                clock.tick();
                state = model.step(state);
            }
            boolean isDue = hasTime.getAsBoolean() || step == goal || budget.isSpent();
            if (isDue && against(state, BigInteger.valueOf(step)).isPresent()) {
                return againstSteps(Math.toIntExact(step));
            }
            walked = step;
            reached = state;
        }
        return Optional.empty();
    }

    /** How far {@link #againstWalk} has come. */
    long walked() {
        return walked;
    }

    /** A jump must land where a step from the jump before it does. */
    Optional<Problem> againstStepBefore(BigInteger step) {
        return against(model.step(jump(step.subtract(BigInteger.ONE))), step);
    }

    /** A jump must land where two of half its length do. */
    Optional<Problem> againstHalves(BigInteger step) {
        BigInteger half = step.shiftRight(1);
        return half.signum() > 0 && startsAnywhere()
                ? against(jump(jump(half), step.subtract(half)), step)
                : Optional.empty();
    }

    /** A closed form may have the first state built in, and so cannot start anywhere else. */
    boolean startsAnywhere() {
        if (startsAnywhere == null) {
            startsAnywhere = Equality.agree(jump(jump(BigInteger.ONE), BigInteger.ONE), jump(BigInteger.TWO));
        }
        return startsAnywhere;
    }

    Optional<Problem> against(S expected, BigInteger step) {
        return Equality.unlessAgree(
                jump(step),
                expected,
                () -> new Problem(
                        "jump disagrees with stepping at step " + step,
                        "mend the closed form, which must know each special case of step"));
    }
}

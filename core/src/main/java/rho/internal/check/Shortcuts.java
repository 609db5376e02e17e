package rho.internal.check;

import java.math.BigInteger;
import java.util.Optional;
import rho.internal.orbit.Orbit;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Jump;
import rho.spi.Shifted;
import rho.spi.Window;

/** Holds the two things that the engine takes on trust, a jump and a window's depths, against plain stepping. */
public final class Shortcuts {
    private static final int STEPS = 1000;
    private static final int LONGEST_PROOF = 50_000;
    private static final int LAPS = 10;

    private Shortcuts() {}

    public static <S> Optional<Mistake> check(Subject<S> subject, Orbit<S> orbit) {
        if (subject.puzzle() instanceof Jump<S> jump) {
            return disagreement(subject, jump)
                    .map(step -> new Mistake(
                            "jump disagrees with stepping at step " + step,
                            "mend the closed form; narrow the step only with longValueExact or a remainder"));
        }
        return subject.puzzle() instanceof Window<?> ? window(subject, orbit) : Optional.empty();
    }

    private static <S> Optional<BigInteger> disagreement(Subject<S> subject, Jump<S> puzzle) {
        S first = subject.first();
        try {
            S state = first;
            for (int n = 0; n <= STEPS; n++, state = subject.step(state)) {
                if (!state.equals(puzzle.jump(first, BigInteger.valueOf(n)))) {
                    return Optional.of(BigInteger.valueOf(n));
                }
            }
            // A step that is cut to 32 or 64 bits shows where it crosses a power of two.
            for (int bits = 10; bits <= 70; bits++) {
                BigInteger far = BigInteger.TWO.pow(bits);
                if (!subject.step(puzzle.jump(first, far.subtract(BigInteger.ONE)))
                        .equals(puzzle.jump(first, far))) {
                    return Optional.of(far);
                }
            }
            return Optional.empty();
        } catch (ArithmeticException e) {
            return Optional.empty(); // An overflow that fails loudly is no mistake.
        }
    }

    private static <S> Optional<Mistake> window(Subject<S> subject, Orbit<S> orbit) {
        Optional<Cycle> cycle = orbit.cycle(LONGEST_PROOF).filter(found -> found.evidence() == Evidence.PROVED);
        long end = cycle.map(found -> STEPS
                        + found.start().longValue()
                        + LAPS * found.period().longValue())
                .orElse(0L);
        S state = subject.first();
        for (long step = 0; step < end; step++, state = subject.step(state)) {
            if (!offset(orbit.state(BigInteger.valueOf(step)).it()).equals(offset(state))) {
                return Optional.of(new Mistake(
                        "the window's lap disagrees with stepping at step " + step,
                        "count in the depth every row that a move tests, and put in top all that decides a move"));
            }
        }
        return Optional.empty();
    }

    private static BigInteger offset(Object state) {
        return ((Shifted<?>) state).offset();
    }
}

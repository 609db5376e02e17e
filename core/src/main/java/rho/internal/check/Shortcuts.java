package rho.internal.check;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import rho.internal.orbit.Orbit;
import rho.spi.Cycle;
import rho.spi.Jump;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.Puzzle;
import rho.spi.Window;

/** Holds what the engine takes on trust against plain stepping: a jump, a window's depths, and a state's equals. */
public final class Shortcuts {
    private static final int STEPS = 1000;
    private static final int LONGEST_LOOP = 50_000;
    private static final int LAPS = 10;

    private Shortcuts() {}

    public static <S> Optional<Mistake> check(Subject<S> subject, Orbit<S> orbit) {
        if (subject.puzzle() instanceof Jump<S> jump) {
            return disagreement(subject, jump)
                    .map(step -> "jump disagrees with stepping at step " + step)
                    .or(() -> farFault(orbit))
                    .map(fault -> new Mistake(
                            fault, "mend the closed form; narrow the step only with longValueExact or a remainder"));
        }
        return laps(subject, orbit);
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
            return Optional.empty();
        } catch (ArithmeticException | NoAnswerException e) {
            return Optional.empty(); // An overflow that fails loudly is no mistake, and nor is being slow.
        }
    }

    /** The orbit makes its own spot checks on the way to a step beyond 64 bits. */
    private static Optional<String> farFault(Orbit<?> orbit) {
        try {
            orbit.state(BigInteger.ONE.shiftLeft(Long.SIZE + 1));
            return Optional.empty();
        } catch (PluginException e) {
            return Optional.of(String.valueOf(e.getMessage()).replaceFirst(":.*", ""));
        } catch (ArithmeticException | NoAnswerException e) {
            return Optional.empty();
        }
    }

    /** A value need not have equality: it is only printed. */
    private static boolean same(Object one, Object other) {
        return Objects.deepEquals(one, other) || one.toString().equals(other.toString());
    }

    /** Steps ten laps past a short loop, and compares the values. */
    private static <S> Optional<Mistake> laps(Subject<S> subject, Orbit<S> orbit) {
        Optional<Cycle> cycle =
                Brief.cycle(orbit, LONGEST_LOOP).filter(found -> found.period().bitLength() < 30);
        long end = cycle.map(found -> STEPS
                        + found.start().longValue()
                        + LAPS * found.period().longValue())
                .orElse(0L);
        Puzzle<S> puzzle = subject.puzzle();
        S state = subject.first();
        try {
            for (long step = 0; step < end; step++, state = subject.step(state)) {
                if (!same(puzzle.value(orbit.state(BigInteger.valueOf(step)).it()), puzzle.value(state))) {
                    return Optional.of(new Mistake(
                            "the loop disagrees with stepping at step " + step,
                            puzzle instanceof Window<?>
                                    ? "count in the depth every row that a move tests, and put in top all that decides a move"
                                    : "make equals compare all that step and value read"));
                }
            }
        } catch (NoAnswerException e) {
            return Optional.empty(); // The brief time for this check is up.
        }
        return Optional.empty();
    }
}

package rho.internal.orbit;

import java.math.BigInteger;
import java.util.Optional;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Contents;
import rho.internal.cycle.Faults;
import rho.internal.cycle.Laps;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Jump;

/** The puzzle's closed form, trusted once it has agreed with the first steps and with the last. */
final class JumpOrbit<S> implements Orbit<S> {
    private static final int CHECKED_STEPS = 32;
    private static final int[] NARROW_BITS = {31, 32, 63, 64};

    private final Jump<S> puzzle;
    private final Orbit<S> stepping;
    private final Clock clock;
    private boolean checked;
    private int crossed;

    JumpOrbit(Jump<S> puzzle, Orbit<S> stepping, Clock clock) {
        this.puzzle = puzzle;
        this.stepping = stepping;
        this.clock = clock;
    }

    @Override
    public Fact<S> state(BigInteger step) {
        if (Laps.limit(step) <= CHECKED_STEPS) {
            return stepping.state(step);
        }
        for (int n = 0; !checked && n <= CHECKED_STEPS; n++) {
            BigInteger near = BigInteger.valueOf(n);
            S jumped = jump(near);
            if (!jumped.equals(stepping.state(near).it())) {
                throw Contents.identityPart(jumped).map(Faults::noEquality).orElse(Faults.wrongJump(near));
            }
        }
        checked = true;
        // A step that is narrowed to an int or a long goes wrong where it outgrows one.
        for (; crossed < NARROW_BITS.length && step.bitLength() > NARROW_BITS[crossed]; crossed++) {
            confirmHalves(BigInteger.ONE.shiftLeft(NARROW_BITS[crossed] - 1));
        }
        return new Fact<>(confirmed(step), Evidence.PROVED);
    }

    /** Two jumps must land where one of twice the length does. */
    private void confirmHalves(BigInteger half) {
        S whole = confirmed(half.shiftLeft(1));
        // A closed form may have the first state built in, and so cannot start anywhere else.
        boolean startsAnywhere =
                puzzle.jump(jump(BigInteger.ONE), BigInteger.ONE).equals(jump(BigInteger.TWO));
        if (startsAnywhere && !whole.equals(puzzle.jump(jump(half), half))) {
            throw Faults.wrongJump(half.shiftLeft(1));
        }
    }

    /** A jump must land where a step from the jump before it does. */
    private S confirmed(BigInteger step) {
        S state = jump(step);
        if (!state.equals(puzzle.step(jump(step.subtract(BigInteger.ONE))))) {
            throw Faults.wrongJump(step);
        }
        return state;
    }

    /** The start is fetched anew each time, which checks that no jump has changed it. */
    private S jump(BigInteger steps) {
        clock.tick();
        return Faults.present(puzzle.jump(stepping.state(BigInteger.ZERO).it(), steps), "jump");
    }

    @Override
    public Optional<Cycle> cycle(long limit) {
        return stepping.cycle(limit);
    }
}

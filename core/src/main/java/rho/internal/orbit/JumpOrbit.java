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

/** The puzzle's closed form, trusted once it has agreed with the first steps. */
final class JumpOrbit<S> implements Orbit<S> {
    private static final int CHECKED_STEPS = 32;

    private final Jump<S> puzzle;
    private final Orbit<S> stepping;
    private final Clock clock;
    private boolean checked;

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
        return new Fact<>(jump(step), Evidence.PROVED);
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

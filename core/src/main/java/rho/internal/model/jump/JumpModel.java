package rho.internal.model.jump;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Budget;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.ShortcutOrbit;
import rho.internal.cycle.WithProof;
import rho.internal.model.EngineModel;
import rho.internal.model.PlainModel;
import rho.internal.purity.Contents;
import rho.internal.purity.Keeper;
import rho.internal.purity.Mistakes;
import rho.spi.Evidence;
import rho.spi.Problem;

/** A puzzle with a closed form. The form is compared with the first steps, and with itself on the way to a far one. */
public record JumpModel<S>(UnaryOperator<S> rule, BiFunction<S, BigInteger, S> jump) implements EngineModel<S> {
    private static final int STEPS_IN_A_RUN = 32;
    private static final int STEPS_IN_A_CHECK = 1000;

    /** A long or a double has overflowed, or lost digits, by a step of this many bits. */
    private static final int NARROW_BITS = 66;

    /** However slow a jump is, it is tested at so many sizes of step. Each shows about half of the overflows that lie below it. */
    private static final int HALVINGS = 16;

    /** A check goes no further once a state has this many values: it grows, and the next would take far longer. */
    private static final long LARGE = 1 << 12;

    /** The work of the search for a loop, to stand in for a closed form that cannot be tested against itself. */
    private static final long SEARCH = 1 << 24;

    @Override
    public S step(S state) {
        return rule.apply(state);
    }

    @Override
    public String name() {
        return "jump";
    }

    @Override
    public EngineModel<S> live(Keeper keeper) {
        return new JumpModel<>(
                state -> rule.apply(keeper.copy(state)), (state, steps) -> jump.apply(keeper.copy(state), steps));
    }

    @Override
    public Orbit<S> orbit(S first, RunContext context) {
        return new JumpOrbit(PlainModel.orbit(first, rule, context), context);
    }

    @Override
    public Optional<Problem> check(S first, Clock clock) {
        JumpTests<S> tests = new JumpTests<>(this, () -> first, clock);
        Optional<Problem> mistake = tests.againstSteps(STEPS_IN_A_CHECK);
        long limit = LARGE + 2 * Contents.size(first);
        boolean grows = false;
        for (int bits = 1; mistake.isEmpty() && bits <= NARROW_BITS && !grows; bits++) {
            BigInteger step = BigInteger.ONE.shiftLeft(bits);
            mistake = tests.againstStepBefore(step).or(() -> tests.againstHalves(step));
            grows = Contents.size(tests.jump(step)) > limit;
        }
        return mistake;
    }

    private final class JumpOrbit extends ShortcutOrbit<S> {
        private final Budget search = new Budget(SEARCH);
        private long searched;

        private final Budget claims;
        private final JumpTests<S> tests;
        private BigInteger testedUpTo = BigInteger.ZERO;

        JumpOrbit(Orbit<S> stepping, RunContext context) {
            super(stepping);
            this.claims = context.claims().budget();
            // The start is fetched anew each time, which checks that no jump has changed it.
            this.tests = new JumpTests<>(JumpModel.this, () -> stepping.walk().at(0), context.clock());
        }

        @Override
        public WithProof<S> state(BigInteger step) {
            if (Laps.limit(step) <= STEPS_IN_A_RUN) {
                return stepping().state(step);
            }
            if (testedUpTo.signum() == 0) {
                Mistakes.refuse(tests.againstSteps(STEPS_IN_A_RUN));
            }
            Mistakes.refuse(tests.againstWalk(Laps.limit(step), claims));
            long compared = Math.max(STEPS_IN_A_RUN, tests.walked());
            Mistakes.refuse(tests.againstStepBefore(step));
            if (step.compareTo(testedUpTo.add(BigInteger.ONE)) > 0) {
                testOnTheWayTo(step);
            }

            testedUpTo = testedUpTo.max(step);
            ProofNode proof = ProofNode.of(
                    Argument.JUMP,
                    Evidence.PROVED,
                    working -> working.line("the puzzle's jump gave step " + step)
                            .line("it agreed with plain steps up to step " + compared
                                    + ", and with itself on the way"));
            if (!tests.startsAnywhere() && !agreesWithStepping(step)) {
                proof = proof.and(
                        ProofNode.assumption("jump does not overflow, which cannot be tested as it ignores its start"));
            }
            return new WithProof<>(tests.jump(step), proof);
        }

        /** Returns false if plain steps and their loop do not reach the step within the budget, whatever was run before. */
        private boolean agreesWithStepping(BigInteger step) {
            long goal = Laps.limit(step);
            while (goal > searched
                    && stepping()
                            .loopWithin(searched)
                            .filter(loop -> loop.endsBy(searched))
                            .isEmpty()) {
                if (search.isSpent()) {
                    return false;
                }
                searched = search.nextStretch(walk());
            }
            Mistakes.refuse(tests.against(stepping().state(step).value(), step));
            return true;
        }

        /** An overflow sets in at some size of step. There a jump is wrong, and two of half its length are not. */
        private void testOnTheWayTo(BigInteger step) {
            BooleanSupplier hasTime = tests.allowance();
            int longest = Math.min(NARROW_BITS, step.bitLength()) - 1;
            for (int bits = longest; bits >= testedUpTo.bitLength(); bits--) {
                if (longest - bits < HALVINGS || hasTime.getAsBoolean()) {
                    Mistakes.refuse(tests.againstHalves(step.shiftRight(step.bitLength() - bits)));
                }
            }
            for (int bits = longest; bits >= testedUpTo.bitLength(); bits--) {
                if (bits == Integer.SIZE - 1 || bits == Long.SIZE - 1 || hasTime.getAsBoolean()) {
                    Mistakes.refuse(tests.againstStepBefore(BigInteger.ONE.shiftLeft(Math.max(1, bits))));
                }
            }
            Mistakes.refuse(tests.againstHalves(step));
        }
    }
}

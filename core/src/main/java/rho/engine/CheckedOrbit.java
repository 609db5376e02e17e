package rho.engine;

import java.math.BigInteger;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.grid.Grid;
import rho.internal.check.Reading;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Claims;
import rho.internal.cycle.LapOrbit;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.WithProof;
import rho.internal.purity.CannotCopy;
import rho.internal.purity.Contents;
import rho.internal.purity.Keeper;
import rho.internal.question.Sum;
import rho.spi.Cycle;
import rho.spi.OutOfTimeException;
import rho.spi.Steps;

/** An orbit that one call is using. Each result has passed the checks, and a timeout comes with advice. */
final class CheckedOrbit implements AutoCloseable {
    /** Unless the user has chosen a detector, {@link #extrapolated} believes a pattern after so many steps. */
    private static final int SHORT_WATCH = 500;

    final Orbit<Object> orbit;
    private final ParsedPuzzle puzzle;
    private final RunContext context;
    private final Consumer<CheckedOrbit> giveBack;

    /** Up to which step the claims that this run rests on have been tested. */
    private final Map<Reading, Long> testedUpTo = new EnumMap<>(Reading.class);

    /** The same run, of which only the values are watched. */
    private @Nullable Orbit<Object> observed;

    private final FarSteps far;

    private Runnable endTurn = () -> {};

    /** The step that was last asked for. The puzzle's fields are left as they are there, for a question to read. */
    private BigInteger shown = BigInteger.ZERO;

    /** The furthest step of the calls before this one. */
    private BigInteger reachedBefore = BigInteger.ZERO;

    private boolean isGuessed;
    private boolean hasHandedOver;

    CheckedOrbit(ParsedPuzzle puzzle, Orbit<Object> orbit, RunContext context, Consumer<CheckedOrbit> giveBack) {
        this.puzzle = puzzle;
        this.orbit = orbit;
        this.context = context;
        this.giveBack = giveBack;
        this.far = new FarSteps(puzzle, orbit, context);
    }

    CheckedOrbit opened() {
        reachedBefore = orbit.reached();
        endTurn = puzzle.keeper.turns().begin(puzzle.clock::check);
        return this;
    }

    /** A state that later steps leave alone. */
    WithProof<Object> state(BigInteger step) {
        return state(step, Claims.FEW_STEPS, this::detached);
    }

    /** What is made of the state at a step. A window knows only the top of a far one, so up to a step it is walked to. */
    <T> WithProof<T> state(BigInteger step, long worthWalking, Function<Object, T> lasting) {
        WithProof<Object> state = reach(step, Reading.STATE);
        if (state.proof().restsOnAWindow() && Laps.limit(step) <= worthWalking) {
            state = new WithProof<>(orbit.walk().at(step.longValueExact()), ProofNode.steps(step));
        }
        return checked(state.map(lasting), step, Reading.STATE);
    }

    /** A copy of something that was read from the latest state. The first large one is given the state itself instead. */
    private Object detached(Object reading) {
        Keeper keeper = puzzle.keeper;
        boolean mayHandOver = orbit.walk().isLive() && !keeper.hasFields();
        try {
            if (!mayHandOver || hasHandedOver || Contents.isConstant(reading) || !keeper.isLarge(reading)) {
                return keeper.copy(reading);
            }
        } catch (CannotCopy e) {
            if (!mayHandOver) {
                throw e;
            }
        }
        hasHandedOver = true;
        orbit.walk().handOver();
        return reading;
    }

    Optional<Grid> firstFrame() {
        Optional<Grid> frame = puzzle.plain.frame().apply(orbit.walk().at(0));
        showFields();
        return frame;
    }

    private void showFields() {
        if (puzzle.keeper.hasFields()
                && (!isGuessed || far.guesses().state(shown).isEmpty())) {
            orbit.state(shown);
        }
    }

    /** A window's far state has the true top on a pile that is too short. This one has a taller pile beneath. */
    Object withMoreRows(BigInteger step) {
        long steps = Math.min(Claims.FEW_STEPS / 10 + orbit.walk().walked(), Laps.limit(step));
        Object state = orbit.state(step.subtract(BigInteger.valueOf(steps))).value();
        for (long i = 0; i < steps; i++) {
            state = puzzle.plain.step(state);
        }
        return state;
    }

    WithProof<Object> value(BigInteger step) {
        return checked(reach(step, Reading.VALUE), step, Reading.VALUE);
    }

    WithProof<Grid> frame(BigInteger step) {
        return checked(reach(step, Reading.FRAME).map(puzzle::frame), step, Reading.FRAME);
    }

    /** The value at a step if that is what is read, and otherwise the state. */
    private WithProof<Object> reach(BigInteger step, Reading reading) {
        boolean wantsValue = reading == Reading.VALUE;
        return toward(
                wantsValue ? Goal.value(step) : Goal.state(step, puzzle::value),
                () -> wantsValue ? valueOn(orbit, step) : orbit.state(step));
    }

    /** The exact result, or a guess that stands in for it. */
    private <T> T toward(Goal<T> goal, Supplier<T> exact) {
        try {
            // A chosen detector would start again with each stretch, and only a search by laps works toward its loop.
            boolean inStretches = (context.detector().isEmpty() || puzzle.setup.takesGuesses)
                    && (goal.step().isPresent() || orbit instanceof LapOrbit);
            Optional<T> guess = inStretches ? far.approach(goal) : Optional.empty();
            T result = guess.orElseGet(exact);
            far.settle(() -> goal.shown().apply(result).value());
            return result;
        } catch (OutOfTimeException e) {
            throw advice().onGoal(e, goal);
        }
    }

    private WithProof<Object> valueOn(Orbit<Object> run, BigInteger step) {
        return run.value(step, puzzle::value).map(this::detached);
    }

    WithProof<Object> extrapolated(BigInteger step) {
        if (observed == null) {
            boolean isChosen = puzzle.detectors.forValues().isPresent();
            observed =
                    context.values().orbit(orbit.walk(), detector -> isChosen ? detector.stepsToWatch() : SHORT_WATCH);
        }
        return checked(valueOn(observed, step), step, Reading.VALUE);
    }

    WithProof<BigInteger> sum(Steps range) {
        try {
            return checked(new Sum<>(orbit, puzzle::value, puzzle.clock).over(range), range.last(), Reading.VALUE);
        } catch (OutOfTimeException e) {
            throw advice().onRange(e, range.last());
        }
    }

    WithProof<Cycle> cycle() {
        Loop loop = toward(Goal.loop(), orbit::loop);
        ProofNode proof = checked(loop.proof(), Long.MAX_VALUE, Reading.STATE);
        return new WithProof<>(new Cycle(loop.start(), loop.period(), loop.gain(), proof.evidence()), proof);
    }

    /** The step that a search finds, or nothing if it proves that there is none. */
    WithProof<Optional<BigInteger>> search(
            BiFunction<Orbit<Object>, RunContext, WithProof<Optional<BigInteger>>> search) {
        WithProof<Optional<BigInteger>> found = searching(() -> search.apply(orbit, context));
        long last = found.value().map(Laps::limit).orElse(Long.MAX_VALUE);
        shown = found.value().orElse(shown);
        isGuessed &= found.value().isEmpty();
        return new WithProof<>(found.value(), checked(found.proof(), last, Reading.STATE));
    }

    /** Does work that has no step for its goal. */
    private <T> T searching(Supplier<T> work) {
        try {
            return work.get();
        } catch (OutOfTimeException e) {
            throw advice().onSearch(e);
        }
    }

    private <T> WithProof<T> checked(WithProof<T> result, BigInteger step, Reading reading) {
        shown = result.proof().kind() == Argument.OBSERVATION ? shown : step;
        isGuessed = result.proof().kind() == Argument.GUESS;
        return new WithProof<>(result.value(), checked(result.proof(), Laps.limit(step), reading));
    }

    /** A claim is tested when something first rests on it. */
    private ProofNode checked(ProofNode proof, long last, Reading reading) {
        if (context.claims() == Claims.TESTED
                && testedUpTo.getOrDefault(reading, 0L) < Math.min(last / 2, Claims.FEW_STEPS)
                && puzzle.checks.testClaims(proof, orbit, last, state -> reading.of(puzzle.plain, state))) {
            testedUpTo.put(reading, last);
        }
        ProofNode vetted = puzzle.checks.vet(proof, orbit, last);
        showFields();
        return vetted;
    }

    @Override
    public void close() {
        try {
            endTurn.run();
        } finally {
            giveBack.accept(this);
        }
    }

    private TimeoutAdvice advice() {
        return new TimeoutAdvice(puzzle, orbit, far, reachedBefore);
    }
}

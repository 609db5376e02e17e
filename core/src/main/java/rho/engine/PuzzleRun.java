package rho.engine;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import rho.grid.Grid;
import rho.internal.check.Reading;
import rho.internal.cycle.Claims;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.WholeNumbers;
import rho.internal.cycle.WithProof;
import rho.internal.load.Blame;
import rho.internal.picture.Frames;
import rho.internal.picture.PictureSearch;
import rho.internal.purity.Equality;
import rho.internal.purity.Mistakes;
import rho.internal.question.End;
import rho.internal.question.FirstStep;
import rho.internal.question.Sum;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;
import rho.spi.Param;
import rho.spi.PluginException;
import rho.spi.Remedy;
import rho.spi.Run;
import rho.spi.Search;
import rho.spi.Steps;

/** Everything that can be asked of a run. Each result is checked, and noted, so that an answer knows what it rests on. */
final class PuzzleRun implements Run<Object> {
    /** Unless the user has chosen a detector, {@link #extrapolate} believes a pattern after so many steps. */
    private static final int SHORT_WATCH = 500;

    private final ParsedPuzzle puzzle;
    private final Orbits orbits;
    private final UsedResults uses;
    private Optional<BigInteger> step = Optional.empty();

    PuzzleRun(ParsedPuzzle puzzle) {
        this(puzzle, puzzle.orbits, new UsedResults(false));
    }

    private PuzzleRun(ParsedPuzzle puzzle, Orbits orbits, UsedResults uses) {
        this.puzzle = puzzle;
        this.orbits = orbits;
        this.uses = uses;
    }

    /** Asks a question, and asks it again wherever its answer could depend on more than the states. */
    WithProof<Object> answer(String question) {
        Object value = ask(question);
        if (uses.hasStateFromWindow()
                && !Equality.sameValue(value, new PuzzleRun(puzzle, orbits, new UsedResults(true)).ask(question))) {
            throw new NoAnswerException(
                    "the question " + question
                            + " reads below the visible rows of a far state, and a window knows only those: make more rows visible",
                    Remedy.FEWER_STEPS);
        }
        try (Orbits.Lease run = orbits.lease()) {
            long last = step.map(Laps::limit).orElseGet(() -> run.orbit.walk().walked());
            ProofNode proof = puzzle.checks.vetLast(uses.proof(), run.orbit, last);
            puzzle.checks.refuseAnswerThatShifts(
                    run.orbit, last, () -> Equality.sameValue(value, new PuzzleRun(puzzle).ask(question)));
            return new WithProof<>(value, proof);
        }
    }

    /** The question's function may read its own instance's fields, so it is taken from that instance. */
    private Object ask(String question) {
        Object value = Mistakes.refuseNull(puzzle.declared.answerTo(question).apply(this), "a question");
        puzzle.clock.refuseIfEnded(); // A question that has caught the timeout has not got its answer.
        return value;
    }

    /** An answer that rests on all the results so far. */
    Answer answer(Object value, Optional<BigInteger> about) {
        return puzzle.answer(new WithProof<>(value, uses.proof()), about);
    }

    /** The last step that was looked at or found. */
    Optional<BigInteger> step() {
        return step;
    }

    /** What all the results so far rest on. */
    ProofNode proof() {
        return uses.proof();
    }

    @Override
    public Object state(BigInteger step) {
        try (Orbits.Lease run = leaseFor(step)) {
            WithProof<Object> state = reach(run, step, false);
            run.orbit.walk().handOver();
            if (!state.proof().restsOnAWindow()) {
                return use(run, state, step, Reading.STATE);
            } else if (Laps.limit(step) <= Claims.FEW_STEPS) {
                return use(
                        run,
                        new WithProof<>(run.orbit.walk().at(step.longValueExact()), ProofNode.steps(step)),
                        step,
                        Reading.STATE);
            }
            Object top = use(run, state, step, Reading.STATE);
            return uses.addStateFromWindow() ? withMoreRows(run.orbit, step) : top;
        }
    }

    /** A window's far state has the true top on a pile that is too short. This one has a taller pile beneath. */
    private Object withMoreRows(Orbit<Object> orbit, BigInteger step) {
        long steps = Math.min(Claims.FEW_STEPS / 10 + orbit.walk().walked(), Laps.limit(step));
        Object state = orbit.state(step.subtract(BigInteger.valueOf(steps))).value();
        for (long i = 0; i < steps; i++) {
            state = puzzle.plain.step(state);
        }
        return state;
    }

    @Override
    public Object value(BigInteger step) {
        try (Orbits.Lease run = leaseFor(step)) {
            return use(run, reach(run, step, true), step, Reading.VALUE);
        }
    }

    /** The state or the value at a step. */
    private WithProof<Object> reach(Orbits.Lease run, BigInteger step, boolean wantsValue) {
        try {
            Optional<WithProof<Object>> guess = run.farSteps().approach(step, wantsValue);
            return guess.isPresent() ? guess.get() : wantsValue ? value(run.orbit, step) : run.orbit.state(step);
        } catch (OutOfTimeException e) {
            throw TimeoutAdvice.explain(e, puzzle, run, Optional.of(step), wantsValue);
        }
    }

    /** Does work that has no step for its goal. */
    private <T> T searching(Orbits.Lease run, Supplier<T> work) {
        try {
            return work.get();
        } catch (OutOfTimeException e) {
            throw TimeoutAdvice.explain(e, puzzle, run, Optional.empty(), false);
        }
    }

    private WithProof<Object> value(Orbit<Object> orbit, BigInteger step) {
        return orbit.value(step, puzzle::value).map(orbit.walk()::detached);
    }

    @Override
    public Grid frame(BigInteger step) {
        puzzle.requireFrames();
        try (Orbits.Lease run = leaseFor(step)) {
            return use(run, reach(run, step, false).map(puzzle::frame), step, Reading.FRAME);
        }
    }

    @Override
    public Cycle cycle() {
        try (Orbits.Lease run = orbits.lease()) {
            Loop loop = searching(run, () -> run.orbit.loop());
            ProofNode proof = checked(run, loop.proof(), Long.MAX_VALUE, Reading.STATE);
            uses.add(proof);
            return new Cycle(loop.start(), loop.period(), loop.gain(), proof.evidence());
        }
    }

    @Override
    public BigInteger find(String detector) {
        Search search = pictures(Optional.of(detector), frames -> PictureSearch.quickly(frames, puzzle.input::note));
        if (search.hits().isEmpty()) {
            throw new NoAnswerException(
                    "no picture: no frame stands clear of the rest under the detector " + search.detector(),
                    Remedy.LIST_CANDIDATES);
        }
        BigInteger found = search.hits().get(0).step();
        step = Optional.of(found);
        uses.add(ProofNode.of(
                "picture",
                Evidence.OBSERVED,
                working -> working.line("the frame of step " + found + " is the first picture under the detector "
                        + search.detector())));
        return found;
    }

    /** Reads the frames with the user's detector, or else the named one, or else the default. */
    <T> T pictures(Optional<String> detector, Function<Frames<?>, T> work) {
        Grid first = puzzle.requireFrames();
        try (Orbits.Lease run = orbits.lease()) {
            T finding = work.apply(puzzle.detectors.frames(detector, first, run.orbit, puzzle::frame, puzzle.clock));
            puzzle.checks.vet(
                    ProofNode.steps(BigInteger.ZERO),
                    run.orbit,
                    run.orbit.walk().walked());
            return finding;
        }
    }

    @Override
    public BigInteger first(Predicate<? super Object> test) {
        return found(search((orbit, searches) -> FirstStep.passing(test, orbit, searches)));
    }

    @Override
    public BigInteger first(BigInteger from, Predicate<? super Object> test) {
        BigInteger found = from.add(from(state(from)).first(test));
        step = Optional.of(found);
        return found;
    }

    @Override
    public BigInteger firstWithPrevious(BiPredicate<? super Object, ? super Object> test) {
        return found(search((orbit, searches) -> FirstStep.passingAfter(test, orbit, searches)));
    }

    @Override
    public BigInteger firstRepeat(Function<? super Object, ?> key) {
        return found(search((orbit, searches) -> FirstStep.repeating(key, orbit, searches)));
    }

    @Override
    public BigInteger end() {
        try {
            return found(
                    search((orbit, searches) -> End.of(orbit, puzzle.declared.isHalted(), searches)),
                    "the run never ends");
        } catch (IndexOutOfBoundsException e) {
            PluginException failure = Blame.on(e);
            String hint = puzzle.declared.isHalted().isPresent()
                    ? ""
                    : "; if the puzzle is over there, declare that with spec.halts";
            throw new PluginException(failure.place().orElse(""), failure.reason() + hint, e);
        }
    }

    @Override
    public boolean ever(Predicate<? super Object> test) {
        return search((orbit, searches) -> FirstStep.passing(test, orbit, searches))
                .value()
                .isPresent();
    }

    /** The step that a search finds, or nothing if it proves that there is none. */
    private WithProof<Optional<BigInteger>> search(
            BiFunction<Orbit<Object>, RunContext, WithProof<Optional<BigInteger>>> search) {
        try (Orbits.Lease run = orbits.lease()) {
            WithProof<Optional<BigInteger>> found = searching(run, () -> search.apply(run.orbit, run.searches));
            ProofNode proof =
                    checked(run, found.proof(), found.value().map(Laps::limit).orElse(Long.MAX_VALUE), Reading.STATE);
            uses.add(proof);
            return new WithProof<>(found.value(), proof);
        }
    }

    private BigInteger found(WithProof<Optional<BigInteger>> first) {
        return found(first, "no step passes the test");
    }

    private BigInteger found(WithProof<Optional<BigInteger>> first, String otherwise) {
        if (first.value().isEmpty()) {
            Evidence evidence = puzzle.checks.isIntact() ? first.proof().evidence() : Evidence.OBSERVED;
            throw new NoAnswerException(otherwise + " (" + evidence + "): "
                    + new Proof(first.proof()).lines().get(0));
        }
        step = first.value();
        return first.value().get();
    }

    @Override
    public BigInteger sum(BigInteger first, BigInteger last) {
        Steps range = new Steps(first, last);
        try (Orbits.Lease run = orbits.lease()) {
            return use(run, new Sum<>(run.orbit, puzzle::value, puzzle.clock).over(range), last, Reading.VALUE);
        }
    }

    @Override
    public BigInteger extrapolate(BigInteger step) {
        try (Orbits.Lease run = leaseFor(step)) {
            Orbit<Object> observed = run.observed != null
                    ? run.observed
                    : puzzle.byFormula(
                            run.orbit.walk(),
                            detector ->
                                    puzzle.detectors.forValues().isPresent() ? detector.stepsToWatch() : SHORT_WATCH);
            run.observed = observed;
            WithProof<Object> value = value(observed, step);
            if (value.proof().evidence() != Evidence.OBSERVED) {
                uses.add(ProofNode.assumption(
                        "a pattern may stand in for step " + step + ", though this time none had to"));
            }
            return WholeNumbers.of(use(run, value, step, Reading.VALUE))
                    .orElseThrow(() -> new InputException("only whole numbers can be extrapolated"));
        }
    }

    @Override
    public Run<Object> from(Object state) {
        return new PuzzleRun(puzzle, puzzle.orbitsFrom(Objects.requireNonNull(state, "run.from was given null")), uses);
    }

    @Override
    public Run<Object> with(Param<?> param, String value) {
        return varied(param, value);
    }

    @Override
    public <T> Run<Object> with(Param<T> param, T value, Void... none) {
        if (param.defaultText().equals(Optional.of(String.valueOf(param.defaultValue())))) {
            param.parse(value.toString()); // Its values are typed as they print, so it can say whether this one is in
            // range.
        }
        Supplier<T> given = () -> value;
        return varied(param, given);
    }

    private Run<Object> varied(Param<?> param, Object value) {
        get(param); // Refuses a parameter that is not declared.
        ParsedPuzzle other = puzzle.with(param.name(), value);
        return new PuzzleRun(other, other.orbits, uses);
    }

    @Override
    public void assume(String why) {
        if (uses.isNewAssumption(why)) {
            puzzle.input.note("assumed: " + why);
            uses.add(ProofNode.assumption(why));
        }
    }

    @Override
    public <T> T get(Param<T> param) {
        return puzzle.input.get(param);
    }

    private Orbits.Lease leaseFor(BigInteger step) {
        if (step.signum() < 0) {
            throw new InputException("a step cannot be negative: " + step);
        }
        puzzle.clock.tick();
        return orbits.lease();
    }

    private <T> T use(Orbits.Lease run, WithProof<T> known, BigInteger step, Reading reading) {
        uses.add(checked(run, known.proof(), Laps.limit(step), reading));
        this.step = Optional.of(step);
        return known.value();
    }

    /** A claim is tested when something first rests on it. */
    private ProofNode checked(Orbits.Lease run, ProofNode proof, long last, Reading reading) {
        if (run.searches.claims() == Claims.TESTED
                && run.testedUpTo.getOrDefault(reading, 0L) < Math.min(last / 2, Claims.FEW_STEPS)
                && puzzle.checks.testClaims(proof, run.orbit, last, state -> reading.of(puzzle.plain, state))) {
            run.testedUpTo.put(reading, last);
        }
        return puzzle.checks.vet(proof, run.orbit, last);
    }
}

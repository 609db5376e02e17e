package rho.engine;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import rho.grid.Grid;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Claims;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.WholeNumbers;
import rho.internal.cycle.WithProof;
import rho.internal.load.Blame;
import rho.internal.picture.Frames;
import rho.internal.picture.PictureSearch;
import rho.internal.picture.Room;
import rho.internal.purity.Equality;
import rho.internal.purity.Keeper;
import rho.internal.purity.Kept;
import rho.internal.purity.Mistakes;
import rho.internal.purity.Transcript;
import rho.internal.question.End;
import rho.internal.question.FirstStep;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.Param;
import rho.spi.PluginException;
import rho.spi.Remedy;
import rho.spi.Run;
import rho.spi.Search;
import rho.spi.Steps;

/** Everything that can be asked of a run. Each result is noted, so that an answer knows what it rests on. */
final class PuzzleRun implements Run<Object> {

    private final ParsedPuzzle puzzle;
    private final Orbits orbits;
    private final UsedResults uses;
    private final HandedStates handed;
    private Optional<BigInteger> step = Optional.empty();
    private Optional<Ahead> ahead = Optional.empty();

    /** The run from a later step, in which {@link #first(BigInteger, Predicate)} has found a step. */
    private record Ahead(Run<Object> run, BigInteger from, BigInteger found) {
        boolean isNear(BigInteger step) {
            return step.compareTo(from.max(found.subtract(BigInteger.ONE))) >= 0
                    && Laps.limit(step.subtract(found)) <= Claims.FEW_STEPS;
        }
    }

    PuzzleRun(ParsedPuzzle puzzle) {
        this(puzzle, puzzle.orbits, new UsedResults(false), new HandedStates());
    }

    private PuzzleRun(ParsedPuzzle puzzle, Orbits orbits, UsedResults uses, HandedStates handed) {
        this.handed = handed;
        this.puzzle = puzzle;
        this.orbits = orbits;
        this.uses = uses;
    }

    /** Asks a question, and asks it again wherever its answer could depend on more than the states. */
    WithProof<Object> answer(String question) {
        Object value = ask(question);
        if (uses.hasStateFromWindow()
                && !Equality.sameValue(
                        value, new PuzzleRun(puzzle, orbits, new UsedResults(true), handed).ask(question))) {
            throw new NoAnswerException(
                    "the question " + question
                            + " reads below the visible rows of a far state, and a window knows only those: make more rows visible");
        }
        try (CheckedOrbit run = orbits.lease()) {
            long last = step.map(Laps::limit).orElseGet(() -> run.orbit.walk().walked());
            ProofNode proof = puzzle.checks.vetLast(uses.proof(), run.orbit, last);
            puzzle.checks.refuseAnswerThatShifts(
                    run.orbit, last, () -> Equality.sameValue(value, new PuzzleRun(puzzle).ask(question)));
            return new WithProof<>(value, proof);
        }
    }

    /** The question's function may read its own instance's fields, so it is taken from that instance. */
    private Object ask(String question) {
        puzzle.noteAQuestion();
        Object value = Mistakes.refuseNull(puzzle.declared.answerTo(question).apply(this), "a question");
        puzzle.clock.refuseIfEnded(); // A question that has caught the timeout has not got its answer.
        return puzzle.keeper.hasFields() ? puzzle.keeper.copy(value) : value;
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
        return readAhead(step, Run::state).orElseGet(() -> ownState(step));
    }

    private Object ownState(BigInteger step) {
        try (CheckedOrbit run = leaseFor(step)) {
            WithProof<Object> state = run.state(step);
            Object kept = use(state, step);
            if (puzzle.keeper.hasFields()) {
                handed.add(contentsOf(kept), new HandedStates.Source(orbits, step));
            }
            return state.proof().restsOnAWindow() && uses.addStateFromWindow() ? run.withMoreRows(step) : kept;
        }
    }

    @Override
    public Object value(BigInteger step) {
        return readAhead(step, Run::value).orElseGet(() -> {
            try (CheckedOrbit run = leaseFor(step)) {
                return use(run.value(step), step);
            }
        });
    }

    @Override
    public Grid frame(BigInteger step) {
        puzzle.requireFrames();
        return readAhead(step, Run::frame).orElseGet(() -> {
            try (CheckedOrbit run = leaseFor(step)) {
                return use(run.frame(step), step);
            }
        });
    }

    @Override
    public Cycle cycle() {
        try (CheckedOrbit run = orbits.lease()) {
            return use(run.cycle());
        }
    }

    @Override
    public BigInteger find(String detector) {
        Search search =
                searchPictures(Optional.of(detector), frames -> PictureSearch.quickly(frames, puzzle.input::note));
        if (search.hits().isEmpty()) {
            throw new NoAnswerException(
                    "no picture: no frame stands clear of the rest under the detector " + search.detector(),
                    Remedy.LIST_CANDIDATES);
        }
        BigInteger found = search.hits().get(0).step();
        step = Optional.of(found);
        uses.add(ProofNode.of(
                Argument.PICTURE,
                Evidence.OBSERVED,
                working -> working.line("the frame of step " + found + " is the first picture under the detector "
                        + search.detector())));
        return found;
    }

    /** Points on an endless plane mostly have no period to scan, and a single peak. But they may wrap round. */
    Search searchPictures(Optional<String> detector, Function<Frames<?>, Search> work) {
        Search search = pictures(detector, work);
        if (!search.hits().isEmpty() || !puzzle.requireFrames().unbounded()) {
            return search;
        }
        Optional<Room> room;
        try (CheckedOrbit run = orbits.lease()) {
            room = Room.of(run.orbit, puzzle::frame);
        }
        return room.map(around -> pictures(detector, around::holding, work)).orElse(search);
    }

    /** Reads the frames with the user's detector, or else the named one, or else the default. */
    <T> T pictures(Optional<String> detector, Function<Frames<?>, T> work) {
        return pictures(detector, frame -> frame, work);
    }

    private <T> T pictures(Optional<String> detector, UnaryOperator<Grid> shown, Function<Frames<?>, T> work) {
        boolean hasAPeak = shown.apply(puzzle.requireFrames()).unbounded();
        try (CheckedOrbit run = orbits.lease()) {
            T finding = work.apply(puzzle.detectors.frames(
                    detector, hasAPeak, run.orbit, state -> shown.apply(puzzle.frame(state)), puzzle.clock));
            puzzle.checks.vet(
                    ProofNode.steps(BigInteger.ZERO),
                    run.orbit,
                    run.orbit.walk().walked());
            return finding;
        }
    }

    @Override
    public BigInteger first(Predicate<? super Object> test) {
        return found(search((orbit, context) -> FirstStep.passing(test, orbit, context)));
    }

    @Override
    public BigInteger first(BigInteger from, Predicate<? super Object> test) {
        Run<Object> later = puzzle.keeper.hasFields() ? fromStep(orbits, from, state -> state) : from(state(from));
        BigInteger found = from.add(later.first(test));
        step = Optional.of(found);
        ahead = Optional.of(new Ahead(later, from, found));
        return found;
    }

    /** Reads a step from the run that is ahead, if that has just come to it. */
    private <T> Optional<T> readAhead(BigInteger wanted, BiFunction<Run<Object>, BigInteger, T> reading) {
        Optional<T> read = ahead.filter(run -> run.isNear(wanted))
                .map(run -> reading.apply(run.run(), wanted.subtract(run.from())));
        read.ifPresent(any -> step = Optional.of(wanted));
        return read;
    }

    @Override
    public BigInteger firstWithPrevious(BiPredicate<? super Object, ? super Object> test) {
        return found(search((orbit, context) -> FirstStep.passingAfter(test, orbit, context)));
    }

    @Override
    public BigInteger firstRepeat(Function<? super Object, ?> key) {
        return found(search((orbit, context) -> FirstStep.repeating(key, orbit, context)));
    }

    @Override
    public BigInteger end() {
        try {
            return found(
                    search((orbit, context) -> End.of(orbit, puzzle.declared.isHalted(), context)),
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
        return search((orbit, context) -> FirstStep.passing(test, orbit, context))
                .value()
                .isPresent();
    }

    /** The step that a search finds, or nothing if it proves that there is none. */
    private WithProof<Optional<BigInteger>> search(
            BiFunction<Orbit<Object>, RunContext, WithProof<Optional<BigInteger>>> search) {
        try (CheckedOrbit run = orbits.lease()) {
            WithProof<Optional<BigInteger>> found = run.search(search);
            use(found);
            return found;
        }
    }

    private BigInteger found(WithProof<Optional<BigInteger>> first) {
        return found(first, "no step passes the test");
    }

    private BigInteger found(WithProof<Optional<BigInteger>> first, String otherwise) {
        if (first.value().isEmpty()) {
            Evidence evidence = puzzle.checks.isIntact() ? first.proof().evidence() : Evidence.OBSERVED;
            throw new NoAnswerException(otherwise + " (" + evidence + "): "
                    + new Proof(first.proof()).lines().get(0).replaceFirst(":$", ""));
        }
        step = first.value();
        return first.value().get();
    }

    @Override
    public BigInteger sum(BigInteger first, BigInteger last) {
        Steps range = new Steps(first, last);
        try (CheckedOrbit run = orbits.lease()) {
            return use(run.sum(range), last);
        }
    }

    @Override
    public BigInteger extrapolate(BigInteger step) {
        try (CheckedOrbit run = leaseFor(step)) {
            WithProof<Object> value = run.extrapolated(step);
            if (value.proof().evidence() != Evidence.OBSERVED) {
                uses.add(ProofNode.assumption(
                        "a pattern may stand in for step " + step + ", though this time none had to"));
            }
            return WholeNumbers.of(use(value, step))
                    .orElseThrow(() -> new InputException("only whole numbers can be extrapolated"));
        }
    }

    @Override
    public Run<Object> from(Object state) {
        Objects.requireNonNull(state, "run.from was given null");
        Keeper keeper = puzzle.keeper;
        if (!keeper.hasFields()) {
            return new PuzzleRun(puzzle, puzzle.orbitsFrom(keeper.keep(state)), uses, handed);
        }
        Optional<HandedStates.Source> source = handed.sourceOf(contentsOf(state));
        if (source.isPresent()) {
            return fromStep(source.get().run(), source.get().step(), own -> own);
        }
        return fromStep(orbits, step.orElse(BigInteger.ZERO), own -> {
            if (keeper.sharesWithFields(own)) {
                throw new PluginException(
                        "run.from is given a new state, which the puzzle's changing fields do not refer to as they do to the old one: keep them in the state");
            }
            return keeper.copy(state);
        });
    }

    /** A run with the fields of some run's step, and a state that is made of the one there. */
    private Run<Object> fromStep(Orbits source, BigInteger at, UnaryOperator<Object> first) {
        try (CheckedOrbit run = leaseFor(source, at)) {
            Kept<Object> start = use(run.state(at, 0, own -> puzzle.keeper.keep(first.apply(own))));
            return new PuzzleRun(puzzle, puzzle.orbitsFrom(start), uses, handed);
        }
    }

    private Transcript contentsOf(Object state) {
        return Transcript.of(state, puzzle.keeper::isConstant);
    }

    @Override
    public Run<Object> with(Param<?> param, Object value) {
        get(param); // Refuses a parameter that is not declared.
        boolean isTypedAsItPrints = param.defaultText().equals(Optional.of(String.valueOf(param.defaultValue())));
        Supplier<Object> given = () -> value;
        ParsedPuzzle other =
                puzzle.with(param.name(), value instanceof String || isTypedAsItPrints ? value.toString() : given);
        return new PuzzleRun(other, other.orbits, uses, new HandedStates());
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

    private CheckedOrbit leaseFor(BigInteger step) {
        return leaseFor(orbits, step);
    }

    private CheckedOrbit leaseFor(Orbits run, BigInteger step) {
        if (step.signum() < 0) {
            throw new InputException("a step cannot be negative: " + step);
        }
        puzzle.clock.tick();
        return run.lease();
    }

    private <T> T use(WithProof<T> result, BigInteger step) {
        this.step = Optional.of(step);
        return use(result);
    }

    private <T> T use(WithProof<T> result) {
        uses.add(result.proof());
        return result.value();
    }
}

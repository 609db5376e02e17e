package rho.engine;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rho.grid.Grid;
import rho.internal.check.RunChecks;
import rho.internal.cycle.Claims;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.RunLengths;
import rho.internal.cycle.SpotChecks;
import rho.internal.cycle.ValueWatch;
import rho.internal.cycle.WithProof;
import rho.internal.input.Source;
import rho.internal.input.TextInput;
import rho.internal.model.EngineModel;
import rho.internal.model.Models;
import rho.internal.model.PlainSteps;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Keeper;
import rho.internal.purity.Kept;
import rho.internal.purity.Mistakes;
import rho.internal.purity.Printer;
import rho.internal.purity.Ways;
import rho.spi.Input;
import rho.spi.InputException;
import rho.spi.PluginException;
import rho.spi.Puzzle;

/** One instance of a puzzle, which has parsed one input under one set of rules. It is used only under a {@link Guard}. */
final class ParsedPuzzle {

    /** A question may start thousands of runs, and only so many test the author's claims. */
    private static final int TESTED_RUNS = 8;

    final Setup setup;
    final Clock clock;
    final Declaration declared;
    final Detectors detectors;
    final Input input;
    final PlainSteps<Object> plain;
    final RunChecks<Object> checks;
    final HiddenState hidden;
    final Keeper keeper;

    /** The run from the input. */
    final Orbits orbits;

    private final Optional<String> question;
    private final Map<String, ?> varied;
    private final Map<String, Object> settings = new HashMap<>();
    private final Puzzle<Object> puzzle;
    private final EngineModel<Object> model;
    private final Ways known;
    private final Optional<ChangedFields> changedFields;
    private final Object first;
    private final ValueWatch values;
    private final RunLengths lengthsOfVariants = new RunLengths();
    private final AtomicLong runs = new AtomicLong();
    private boolean dependsOnQuestion;
    private boolean parsed;

    private @Nullable Grid firstFrame;

    /** The parameters that the question sets outrank the user's, and those that a variant has varied outrank all. */
    ParsedPuzzle(
            Puzzle<Object> puzzle,
            Setup setup,
            Optional<String> question,
            Map<String, ?> varied,
            Clock clock,
            Ways known) {
        this.setup = setup;
        this.question = question;
        this.varied = varied;
        this.clock = clock;
        this.puzzle = puzzle;
        this.declared = Declaration.of(puzzle);
        example().map(Description.Example::settings).ifPresent(settings::putAll);
        settings.putAll(setup.settings);
        question.map(declared::settingsOf).ifPresent(settings::putAll);
        settings.putAll(varied);
        this.detectors = new Detectors(setup, settings, declared.params());
        Source source = example()
                .map(example -> Source.of(example.name(), example.text()))
                .orElseGet(setup::source);
        this.input = new TextInput(source, declared.params(), settings, setup.notes).forQuestion(this::isFor);
        this.first = Mistakes.refuseNull(puzzle.parse(input), "parse");
        EngineModel<Object> rules = Models.of(puzzle);
        EngineModel<Object> written = declared.isHalted().map(rules::halting).orElse(rules);
        this.parsed = true;

        this.hidden = new HiddenState(puzzle, written, known.fields());
        this.known = known;
        Ways ways = known.isLive() || written.changesItsState() || !Keeper.isValue(written.comparable(first), hidden)
                ? known.live()
                : known;
        this.keeper = new Keeper(hidden, ways, written.copier());
        this.changedFields = written.allowsStateInFields()
                ? Optional.of(new ChangedFields(
                        hidden,
                        known,
                        clock,
                        other -> new ParsedPuzzle(
                                setup.puzzle.newPuzzle(), setup.quiet(), question, varied, clock, other)))
                : Optional.empty();
        hidden.onChange(() -> changedFields.ifPresent(fields -> fields.learn(false)));
        if (!ways.isLive()) {
            hidden.watch(written.comparable(first));
        }

        this.model = ways.isLive() ? written.live(keeper) : written;
        this.plain = new PlainSteps<>(
                model,
                keeper.readers().guarded(state -> Mistakes.refuseNull(puzzle.value(state), "value")),
                keeper.readers().guarded(state -> Mistakes.refuseNull(puzzle.frame(state), "frame")),
                keeper,
                clock);
        this.values = new ValueWatch(this::value, detectors::forValuesOrDefault, clock);
        this.checks = new RunChecks<>(plain, hidden, setup.notes);
        this.orbits = orbits(
                ways.isLive()
                        ? new FirstState(
                                first, keeper, ways.mustCopy() || hidden.hasStatics(), () -> parseAgain(source))
                        : () -> first,
                Optional.empty());
    }

    /** The state that was parsed, for one who steps it around the engine. */
    Object parsed() {
        return first;
    }

    /** Asks for all that is shown of a state, whatever that changes or throws. */
    void readUnguarded(Object state) {
        try {
            puzzle.value(state);
            puzzle.frame(state);
        } catch (RuntimeException e) {
            // A run that is not asked for these must not fail over them.
        }
    }

    void noteAQuestion() {
        changedFields.ifPresent(ChangedFields::noteAQuestion);
    }

    /** Starts the run over if a change that has gone unseen may be the cause of a failure. */
    void lookAfterAFailure() {
        hidden.look();
        changedFields.ifPresent(fields -> fields.learn(true));
    }

    /** A second parse would add to this instance's fields, so a new one makes the state. That must not refer to its own. */
    private Optional<Object> parseAgain(Source source) {
        Puzzle<Object> twin;
        try {
            twin = setup.puzzle.newPuzzle();
        } catch (InputException e) {
            return Optional.empty(); // It was given as an object.
        }
        TextInput quiet = new TextInput(source, Declaration.of(twin).params(), settings, note -> {});
        Object state =
                Mistakes.refuseNull(twin.parse(quiet.forQuestion(name -> question.equals(Optional.of(name)))), "parse");
        return new HiddenState(twin, "", Set.of()).isSharedWith(state) ? Optional.empty() : Optional.of(state);
    }

    private boolean isFor(String name) {
        if (!declared.questionNames().contains(name)) {
            throw new PluginException(
                    "parse calls isFor, but " + Names.unknown("question", name, declared.questionNames()));
        }
        if (parsed) {
            throw new PluginException("isFor is called after parse: call it in parse, and keep the result in a field");
        }
        dependsOnQuestion = true;
        return question.equals(Optional.of(name));
    }

    /** The example that is the input, if one is. */
    Optional<Description.Example> example() {
        return Optional.ofNullable(setup.example).map(name -> declared.exampleNamed(name, setup.puzzle.name()));
    }

    /** The question that must be parsed for, to answer one. Most have no rules of their own, and share this instance. */
    Optional<String> parsedFor(String name) {
        boolean own = dependsOnQuestion || !declared.settingsOf(name).isEmpty() || question.isPresent();
        return own ? Optional.of(name) : question;
    }

    /** Another instance, with one parameter changed to a text, or to what a supplier gives. */
    ParsedPuzzle with(String param, Object value) {
        Map<String, Object> more = new HashMap<>(varied);
        more.put(param, value);
        return checks.refusingChangeBy(
                () -> new ParsedPuzzle(setup.puzzle.newPuzzle(), setup.quiet(), question, more, clock, known));
    }

    /** The run from another state. */
    Orbits orbitsFrom(Kept<Object> start) {
        return orbits(start, Optional.of(lengthsOfVariants));
    }

    private Orbits orbits(Kept<Object> start, Optional<RunLengths> lengths) {
        Function<RunContext, Orbit<Object>> own =
                context -> keeper.isLive() ? model.liveOrbit(start, context) : model.orbit(start.restore(), context);
        return new Orbits(
                this,
                detectors.forValues().isEmpty()
                        ? own
                        : context -> values.orbit(own.apply(context).walk()),
                lengths);
    }

    RunContext newContext(RunLengths lengths) {
        Claims claims = runs.incrementAndGet() <= TESTED_RUNS ? Claims.of(puzzle.getClass()) : Claims.TAKEN;
        return new RunContext(
                clock,
                hidden,
                keeper,
                new SpotChecks(hidden, claims == Claims.TESTED && !keeper.isLive()),
                detectors.forStates(),
                values,
                claims,
                lengths);
    }

    /** Whether other runs have taken most of the time, so that this one says nothing about a timeout. */
    boolean isOneOfManyRuns(Orbit<Object> orbit) {
        return runs.get() > TESTED_RUNS && Laps.limit(orbit.reached()) < clock.steps() / TESTED_RUNS;
    }

    Answer answer(WithProof<Object> result, Optional<BigInteger> step) {
        return new Answer(
                result, step, question, () -> Guard.call(setup.puzzle.loader(), () -> Printer.text(result.value())));
    }

    Object value(Object state) {
        return plain.value().apply(state);
    }

    Map<Character, Integer> colours() {
        return Map.copyOf(Mistakes.refuseNull(puzzle.colours(), "colours"));
    }

    Optional<Grid> firstFrame() {
        if (firstFrame == null) {
            try (CheckedOrbit run = orbits.lease()) {
                firstFrame = run.firstFrame().orElse(null);
            }
        }
        return Optional.ofNullable(firstFrame);
    }

    /** Refuses a puzzle without frames, before any step is run. */
    Grid requireFrames() {
        return firstFrame().orElseThrow(this::noFrames);
    }

    Grid frame(Object state) {
        return plain.frame().apply(state).orElseThrow(this::noFrames);
    }

    private InputException noFrames() {
        return new InputException(
                setup.puzzle.name()
                        + " has no frames: use run or cycle without them, or give the puzzle a frame method that returns an Optional<Grid>");
    }
}

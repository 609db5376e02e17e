package rho.engine;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rho.grid.Grid;
import rho.internal.check.RunChecks;
import rho.internal.cycle.Claims;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.RunLengths;
import rho.internal.cycle.ValueWatch;
import rho.internal.cycle.WithProof;
import rho.internal.input.Source;
import rho.internal.input.TextInput;
import rho.internal.model.EngineModel;
import rho.internal.model.Models;
import rho.internal.model.PlainSteps;
import rho.internal.purity.Equality;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Mistakes;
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

    /** The run from the input. */
    final Orbits orbits;

    private final Optional<String> question;
    private final Map<String, ?> varied;
    private final Map<String, Object> settings = new HashMap<>();
    private final Puzzle<Object> puzzle;
    private final EngineModel<Object> model;
    private final HiddenState hidden;
    private final ValueWatch values;
    private final RunLengths lengthsOfVariants = new RunLengths();
    private final AtomicLong runs = new AtomicLong();
    private boolean dependsOnQuestion;
    private boolean parsed;
    private boolean hasNotedAnAddress;
    private @Nullable Grid firstFrame;

    /** The parameters that the question sets outrank the user's, and those that a variant has varied outrank all. */
    ParsedPuzzle(Setup setup, Optional<String> question, Map<String, ?> varied, Clock clock) {
        this.setup = setup;
        this.question = question;
        this.varied = varied;
        this.clock = clock;
        this.puzzle = setup.puzzle.newPuzzle();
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
        Object first = Mistakes.refuseNull(puzzle.parse(input), "parse");
        EngineModel<Object> rules = Models.of(puzzle);
        this.model = declared.isHalted().map(rules::halting).orElse(rules);
        this.parsed = true;
        this.hidden = new HiddenState(puzzle, model, model.comparable(first));
        this.values = new ValueWatch(this::value, detectors::forValuesOrDefault, clock);
        this.plain = new PlainSteps<>(puzzle, model, clock);
        this.checks = new RunChecks<>(plain, hidden, setup.notes);
        this.orbits = orbits(model.orbitsFrom(first, () -> parseAgain(source), hidden), Optional.empty());
    }

    /** A second parse would add to this instance's fields, so a new one makes the state. */
    private synchronized Object parseAgain(Source source) {
        Puzzle<Object> twin = setup.puzzle.newPuzzle();
        TextInput quiet = new TextInput(source, Declaration.of(twin).params(), settings, note -> {});
        return Mistakes.refuseNull(twin.parse(quiet.forQuestion(name -> question.equals(Optional.of(name)))), "parse");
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
        return checks.refusingChangeBy(() -> new ParsedPuzzle(setup.quiet(), question, more, clock));
    }

    /** The run from another state. */
    Orbits orbitsFrom(Object first) {
        return orbits(model.orbitsFrom(first), Optional.of(lengthsOfVariants));
    }

    private Orbits orbits(Function<RunContext, Orbit<Object>> own, Optional<RunLengths> lengths) {
        return new Orbits(
                this,
                detectors.forValues().isEmpty()
                        ? own
                        : context -> values.orbit(own.apply(context).walk()),
                lengths);
    }

    RunContext newContext(RunLengths lengths) {
        Claims claims = runs.incrementAndGet() <= TESTED_RUNS ? Claims.of(puzzle.getClass()) : Claims.TAKEN;
        return new RunContext(clock, hidden, detectors.forStates(), values, claims, lengths);
    }

    Answer answer(WithProof<Object> known, Optional<BigInteger> step) {
        return new Answer(known, step, question, () -> Guard.call(setup.puzzle.loader(), () -> text(known.value())));
    }

    private String text(Object value) {
        String text = Equality.text(value);
        if (!hasNotedAnAddress && text.startsWith(value.getClass().getName() + "@")) {
            hasNotedAnAddress = true;
            setup.notes.accept(
                    value.getClass().getSimpleName()
                            + " has no toString, so it prints as an address: give the puzzle a value method that returns what to print");
        }
        return text;
    }

    Object value(Object state) {
        return Mistakes.refuseNull(puzzle.value(state), "value");
    }

    Optional<Grid> firstFrame() {
        if (firstFrame == null) {
            try (CheckedOrbit run = orbits.lease()) {
                firstFrame = Mistakes.refuseNull(puzzle.frame(run.orbit.walk().at(0)), "frame")
                        .orElse(null);
            }
        }
        return Optional.ofNullable(firstFrame);
    }

    /** Refuses a puzzle without frames, before any step is run. */
    Grid requireFrames() {
        return firstFrame().orElseThrow(this::noFrames);
    }

    Grid frame(Object state) {
        return Mistakes.refuseNull(puzzle.frame(state), "frame").orElseThrow(this::noFrames);
    }

    private InputException noFrames() {
        return new InputException(
                setup.puzzle.name()
                        + " has no frames: use run or cycle without them, or give the puzzle a frame method that returns a Grid");
    }
}

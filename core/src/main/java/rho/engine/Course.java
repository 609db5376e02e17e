package rho.engine;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rho.grid.Grid;
import rho.internal.check.Subject;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Faults;
import rho.internal.cycle.Fields;
import rho.internal.input.Source;
import rho.internal.input.TextInput;
import rho.internal.orbit.Fact;
import rho.internal.orbit.Orbit;
import rho.internal.orbit.Orbits;
import rho.spi.Cycle;
import rho.spi.Input;
import rho.spi.InputException;
import rho.spi.Param;
import rho.spi.Puzzle;

/** One instance of a puzzle, on one input, with one set of parameters. It is used only under a {@link Guard}. */
final class Course {
    final Puzzle<Object> puzzle;
    final Declaration declared;
    final Declaration.@Nullable Bundled example;
    final Input input;
    final Detectors detectors;
    final Object first;
    final Orbit<Object> orbit;
    final Clock clock;
    private final String name;
    private final Fields fields;

    /** Parses the input. The fixed parameters are a question's, and outrank the user's, which outrank the example's. */
    Course(Setup setup, Map<String, String> fixed, Clock clock) {
        this.name = setup.puzzle.name();
        this.clock = clock;
        this.puzzle = setup.puzzle.newPuzzle();
        this.declared = Declaration.of(puzzle);
        this.example = setup.example == null ? null : example(name, declared, setup.example);
        Map<String, String> settings = new HashMap<>(example == null ? Map.of() : example.settings);
        settings.putAll(setup.settings);
        settings.putAll(fixed);
        this.detectors = new Detectors(setup, settings);
        validate(settings, declared, detectors);
        this.input = new TextInput(source(setup, example), declared.params, settings, setup.notes);
        this.first = Faults.present(puzzle.parse(input), "parse");
        this.fields = new Fields(puzzle, false);
        this.orbit = new Orbits(clock, detectors.forCycles(), detectors::observer).of(puzzle, first);
    }

    private static Declaration.Bundled example(String puzzle, Declaration declared, String name) {
        if (declared.examples.isEmpty()) {
            throw new InputException(puzzle + " has no example: give an input file");
        }
        Declaration.Bundled example =
                name.isEmpty() ? declared.examples.values().iterator().next() : declared.examples.get(name);
        if (example == null) {
            throw new InputException(Names.unknown("example", name, declared.examples.keySet()));
        }
        return example;
    }

    private static Source source(Setup setup, Declaration.@Nullable Bundled example) {
        if (example != null) {
            return Source.of(example.name, example.text);
        }
        return setup.source != null ? setup.source : Source.missing("give a file, pipe one in, or use --example");
    }

    private static void validate(Map<String, String> settings, Declaration declared, Detectors detectors) {
        Map<String, Param<?>> params = new LinkedHashMap<>(detectors.chosenParams());
        params.putAll(declared.params);
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            String key = setting.getKey();
            Param<?> param = params.get(key);
            if (param == null) {
                throw new InputException(detectors
                        .ownerOf(key)
                        .map(owner -> key + " is a parameter of a detector that is not chosen: add --detector " + owner)
                        .orElseGet(() -> Names.unknown("parameter", key, params.keySet())));
            }
            param.parse(setting.getValue());
        }
    }

    /** Nothing that was computed can be trusted if the puzzle keeps state in its fields. */
    void checkFields() {
        Optional<String> changed = fields.changed();
        if (changed.isPresent()) {
            throw Faults.fieldChanged(changed.get());
        }
    }

    Fact<Object> state(BigInteger step) {
        return orbit.state(checked(step));
    }

    Fact<Object> value(BigInteger step) {
        return orbit.value(checked(step), state -> Faults.present(puzzle.value(state), "value"));
    }

    private static BigInteger checked(BigInteger step) {
        if (step.signum() < 0) {
            throw new InputException("a step cannot be negative: " + step);
        }
        return step;
    }

    Cycle cycle() {
        return orbit.cycle(Long.MAX_VALUE).orElseThrow();
    }

    Optional<Grid> frameIfAny(Object state) {
        return Faults.present(puzzle.frame(state), "frame");
    }

    Grid frame(Object state) {
        return frameIfAny(state)
                .orElseThrow(
                        () -> new InputException(name + " has no frames: use run or cycle without them, or give the"
                                + " puzzle a frame method that returns a Grid"));
    }

    Subject<Object> subject() {
        return new Subject<>(puzzle, first, clock);
    }
}

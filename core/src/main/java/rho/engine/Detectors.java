package rho.engine;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import rho.grid.Grid;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Orbit;
import rho.internal.input.Source;
import rho.internal.input.TextInput;
import rho.internal.load.Context;
import rho.internal.picture.Frames;
import rho.spi.CycleDetector;
import rho.spi.Detector;
import rho.spi.Formula;
import rho.spi.FormulaDetector;
import rho.spi.FrameDetector;
import rho.spi.InputException;
import rho.spi.Lap;
import rho.spi.Moment;
import rho.spi.Param;
import rho.spi.Remedy;
import rho.spi.RhoException;

/**
 * Picks and configures the detectors of one run. Where the user has chosen none of a kind, the default is the first that
 * fits among those that core lists in its services file.
 */
final class Detectors {
    private final Setup setup;
    private final Map<String, ?> settings;
    private Optional<CycleDetector> forStates = Optional.empty();
    private Optional<FormulaDetector> forValues = Optional.empty();

    /** Refuses a setting that is no parameter of the puzzle or of a chosen detector. */
    Detectors(Setup setup, Map<String, ?> settings, Map<String, Param<?>> ofPuzzle) {
        this.setup = setup;
        this.settings = settings;
        Map<String, Param<?>> params = new LinkedHashMap<>();
        Plugin last = null;
        for (Plugin chosen : setup.chosen) {
            params.putAll(Declaration.of(chosen.newDetector()).params());
            last = chosen.kind() == Plugin.Kind.FRAME_DETECTOR ? last : chosen;
        }
        if (setup.takesGuesses) {
            Catalog.defaults().stream()
                    .filter(any -> any.kind() == Plugin.Kind.FORMULA_DETECTOR)
                    .forEach(guessing ->
                            params.putAll(Declaration.of(guessing.newDetector()).params()));
        }
        params.putAll(ofPuzzle);
        validate(params, settings);
        if (last != null) {
            Detector detector = configured(last, settings, setup.notes);
            if (detector instanceof CycleDetector laps) {
                forStates = Optional.of(new Laps(last, laps));
            } else {
                forValues = Optional.of(Formulas.of(last, detector));
            }
        }
    }

    static void validate(Map<String, Param<?>> params, Map<String, ?> settings) {
        settings.forEach((name, value) -> {
            Param<?> param = params.get(name);
            if (param == null) {
                throw unknown(name, params.keySet());
            } else if (value instanceof String text) {
                param.parse(text);
            }
        });
    }

    /** Only rho's own detectors are asked whose parameter it is: another's code must not run, or fail, for a message. */
    private static InputException unknown(String param, Set<String> known) {
        for (Plugin detector : Catalog.defaults()) {
            if (detector.describe().params().stream()
                    .anyMatch(declared -> declared.name().equals(param))) {
                return new InputException(
                        "this puzzle has no parameter " + param + "; it is a parameter of the detector "
                                + detector.name() + ", which is not chosen",
                        Remedy.CHOOSE_DETECTOR);
            }
        }
        return new InputException(Names.unknown("parameter", param, known));
    }

    /** The user's detector, if it compares states. */
    Optional<CycleDetector> forStates() {
        return forStates;
    }

    /** The user's detector, if it watches values. */
    Optional<FormulaDetector> forValues() {
        return forValues;
    }

    /** The user's detector of values, or else the default. */
    FormulaDetector forValuesOrDefault() {
        return forValues.orElseGet(() -> {
            Plugin plugin = byDefault(any -> any.kind() == Plugin.Kind.FORMULA_DETECTOR);
            return Formulas.of(plugin, configured(plugin, Map.of(), setup.notes));
        });
    }

    /** Every formula detector that there is, those of core first. They share the puzzle's settings, such as a modulus. */
    List<FormulaDetector> allForValues() {
        return Stream.concat(Catalog.defaults().stream(), setup.rho.detectors().values().stream())
                .filter(plugin -> plugin.kind() == Plugin.Kind.FORMULA_DETECTOR)
                .distinct()
                .flatMap(plugin -> {
                    try {
                        return Stream.of(Formulas.of(plugin, configured(plugin, settings, note -> {})));
                    } catch (RhoException e) {
                        return Stream
                                .of(); // It lacks or refuses a parameter, or is broken, and nobody has asked for it.
                    }
                })
                .toList();
    }

    /**
     * The user's frame detector, or else the named one, or else the default for frames with a single peak or for others.
     */
    <S> Frames<S> frames(
            Optional<String> name, boolean hasAPeak, Orbit<S> orbit, Function<S, Grid> picture, Clock clock) {
        Optional<Plugin> chosen = setup.chosen.stream()
                .filter(any -> any.kind() == Plugin.Kind.FRAME_DETECTOR)
                .reduce((one, later) -> later);
        Plugin plugin = chosen.or(() -> name.map(setup.rho::detector))
                .orElseGet(() -> byDefault(any ->
                        any.newDetector() instanceof FrameDetector frames && frames.hasSinglePeak() == hasAPeak));
        // A detector that nobody chose must not take the puzzle's parameters for its own.
        if (plugin.kind() == Plugin.Kind.FRAME_DETECTOR
                && configured(plugin, chosen.isPresent() ? settings : Map.of(), setup.notes)
                        instanceof FrameDetector detector) {
            return new Frames<>(orbit, picture, detector, plugin.name(), plugin.loader(), clock);
        }
        throw new InputException(plugin.name() + " is a " + plugin.kind() + ", and cannot find a picture");
    }

    private Plugin byDefault(Predicate<Plugin> fits) {
        return setup.rho.detector(Catalog.defaults().stream()
                .filter(fits)
                .findFirst()
                .orElseThrow()
                .name());
    }

    static Detector configured(Plugin plugin, Map<String, ?> settings, Consumer<String> notes) {
        return Guard.call(plugin.loader(), () -> {
            Detector detector = plugin.newDetector();
            detector.configure(
                    new TextInput(Source.missing(), Declaration.of(detector).params(), settings, notes));
            return detector;
        });
    }

    /** A detector runs inside the puzzle's guard, but under its own class loader, and on one thread at a time. */
    private record Laps(Plugin plugin, CycleDetector detector) implements CycleDetector {
        @Override
        public synchronized Lap find(Moment start) {
            return Context.within(plugin.loader(), () -> detector.find(start));
        }

        @Override
        public String name() {
            return plugin.name();
        }
    }

    /** The same for a detector of values. */
    private record Formulas(Plugin plugin, FormulaDetector detector) implements FormulaDetector {
        static FormulaDetector of(Plugin plugin, Detector detector) {
            return new Formulas(plugin, (FormulaDetector) detector);
        }

        @Override
        public synchronized Optional<Formula> propose(List<BigInteger> values) {
            return Context.within(plugin.loader(), () -> detector.propose(values));
        }

        @Override
        public int stepsToWatch() {
            return detector.stepsToWatch();
        }

        @Override
        public String name() {
            return plugin.name();
        }
    }
}

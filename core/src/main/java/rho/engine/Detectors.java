package rho.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rho.internal.input.Source;
import rho.internal.input.TextInput;
import rho.internal.load.Context;
import rho.spi.CycleDetector;
import rho.spi.Detector;
import rho.spi.FrameDetector;
import rho.spi.InputException;
import rho.spi.Lap;
import rho.spi.Moment;
import rho.spi.Param;
import rho.spi.Remedy;
import rho.spi.RhoException;

/** Picks and configures the detectors of one run: the user's choice where it is of the right kind, or a default. */
final class Detectors {
    private final Setup setup;
    private final Map<String, String> settings;
    private @Nullable CycleDetector chosenForCycles;

    Detectors(Setup setup, Map<String, String> settings) {
        this.setup = setup;
        this.settings = settings;
    }

    /** Refuses a setting that is no parameter of the puzzle or of a chosen detector, or that its parameter refuses. */
    void validate(Map<String, Param<?>> ofPuzzle) {
        Map<String, Param<?>> params = new LinkedHashMap<>();
        for (Plugin chosen : setup.chosen) {
            params.putAll(Declaration.of(chosen.newDetector()).params());
        }
        params.putAll(ofPuzzle);
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            Param<?> param = params.get(setting.getKey());
            if (param == null) {
                throw unknown(setting.getKey(), params.keySet());
            }
            param.parse(setting.getValue());
        }
    }

    /** Only rho's own detectors are asked whose parameter it is: another's code must not run, or fail, for a message. */
    private static InputException unknown(String param, Set<String> known) {
        for (Plugin detector : Rho.builtInDetectors().values()) {
            if (detector.loader().equals(Detectors.class.getClassLoader()) && declares(detector, param)) {
                return new InputException(
                        param + " is a parameter of the detector " + detector.name() + ", which is not chosen",
                        Remedy.CHOOSE_DETECTOR);
            }
        }
        return new InputException(Names.unknown("parameter", param, known));
    }

    private static boolean declares(Plugin detector, String param) {
        try {
            return detector.describe().params().stream()
                    .anyMatch(declared -> declared.name().equals(param));
        } catch (RhoException e) {
            return false;
        }
    }

    /** The user's cycle detector, if it compares states. */
    Optional<CycleDetector> forStates() {
        return forCycles().filter(detector -> !detector.watchesValues());
    }

    /** The user's cycle detector, if it watches values. */
    Optional<CycleDetector> forValues() {
        return forCycles().filter(CycleDetector::watchesValues);
    }

    private Optional<CycleDetector> forCycles() {
        Plugin chosen = chosen(Plugin.Kind.CYCLE_DETECTOR);
        if (chosenForCycles == null && chosen != null) {
            chosenForCycles = cycles(chosen, settings);
        }
        return Optional.ofNullable(chosenForCycles);
    }

    /** What watches the values where the user chose nothing for that. */
    CycleDetector observer(Map<String, String> own) {
        return forValues().orElseGet(() -> cycles(named("repeats"), own));
    }

    /** The user's frame detector, or else the named one. */
    Plugin forFrames(String name) {
        Plugin chosen = chosen(Plugin.Kind.FRAME_DETECTOR);
        Plugin plugin = chosen != null ? chosen : named(name);
        if (plugin.kind() != Plugin.Kind.FRAME_DETECTOR) {
            throw new InputException(name + " is a " + plugin.kind() + ", and cannot find a picture");
        }
        return plugin;
    }

    /** A selection of plugins may lack a built-in detector, on which the engine and the puzzles still rely. */
    private Plugin named(String name) {
        try {
            return setup.rho.detector(name);
        } catch (InputException e) {
            return Optional.ofNullable(Rho.builtInDetectors().get(name)).orElseThrow(() -> e);
        }
    }

    private @Nullable Plugin chosen(Plugin.Kind kind) {
        Plugin last = null;
        for (Plugin plugin : setup.chosen) {
            last = plugin.kind() == kind ? plugin : last;
        }
        return last;
    }

    /** A detector that nobody chose must not take the puzzle's parameters for its own. */
    FrameDetector frames(Plugin plugin) {
        return (FrameDetector) configured(plugin, setup.chosen.contains(plugin) ? settings : Map.of());
    }

    /** The detector runs inside the puzzle's guard, but under its own class loader. */
    private CycleDetector cycles(Plugin plugin, Map<String, String> own) {
        CycleDetector detector = (CycleDetector) configured(plugin, own);
        return new CycleDetector() {
            @Override
            public synchronized Lap find(Moment start) {
                return Context.within(plugin.loader(), () -> detector.find(start));
            }

            @Override
            public boolean watchesValues() {
                return detector.watchesValues();
            }

            @Override
            public String name() {
                return plugin.name();
            }
        };
    }

    private Detector configured(Plugin plugin, Map<String, String> own) {
        return Guard.call(plugin.loader(), () -> {
            Detector detector = plugin.newDetector();
            Source none = Source.missing();
            detector.configure(new TextInput(none, Declaration.of(detector).params(), own, setup.notes));
            return detector;
        });
    }
}

package rho.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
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

/** Picks and configures the detectors of one run: the user's choice where it is of the right kind, or a default. */
final class Detectors {
    private final Setup setup;
    private final Map<String, String> settings;

    Detectors(Setup setup, Map<String, String> settings) {
        this.setup = setup;
        this.settings = settings;
    }

    /** The parameters of the detectors that the user chose. */
    Map<String, Param<?>> chosenParams() {
        Map<String, Param<?>> params = new LinkedHashMap<>();
        for (Plugin chosen : setup.chosen) {
            params.putAll(Declaration.of(chosen.newDetector()).params);
        }
        return params;
    }

    /** The name of a detector that declares a parameter. */
    Optional<String> ownerOf(String param) {
        return setup.rho.detectors().values().stream()
                .filter(plugin -> Declaration.of(plugin.newDetector()).params.containsKey(param))
                .map(Plugin::name)
                .findFirst();
    }

    /** The user's cycle detector, or null for the engine's own search. */
    @Nullable
    CycleDetector forCycles() {
        Plugin chosen = chosen(Plugin.Kind.CYCLE_DETECTOR);
        return chosen == null ? null : cycles(chosen);
    }

    /** What watches a window that has no proof. */
    CycleDetector observer() {
        return cycles(setup.rho.detector("repeats"));
    }

    /** The user's frame detector, or else the named one. */
    Plugin forFrames(String name) {
        Plugin chosen = chosen(Plugin.Kind.FRAME_DETECTOR);
        Plugin plugin = chosen != null ? chosen : setup.rho.detector(name);
        if (plugin.kind() != Plugin.Kind.FRAME_DETECTOR) {
            throw new InputException(name + " is a " + plugin.kind() + ", and cannot find a picture");
        }
        return plugin;
    }

    private @Nullable Plugin chosen(Plugin.Kind kind) {
        Plugin last = null;
        for (Plugin plugin : setup.chosen) {
            last = plugin.kind() == kind ? plugin : last;
        }
        return last;
    }

    FrameDetector frames(Plugin plugin) {
        return (FrameDetector) configured(plugin);
    }

    /** The detector runs inside the puzzle's guard, but under its own class loader. */
    private CycleDetector cycles(Plugin plugin) {
        CycleDetector detector = (CycleDetector) configured(plugin);
        return new CycleDetector() {
            @Override
            public Lap find(Moment start) {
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

    private Detector configured(Plugin plugin) {
        return Guard.call(plugin.loader(), () -> {
            Detector detector = plugin.newDetector();
            // A detector that nobody chose must not take the puzzle's parameters for its own.
            Map<String, String> own = setup.chosen.contains(plugin) ? settings : Map.of();
            Source none = Source.missing("a detector has none");
            detector.configure(new TextInput(none, Declaration.of(detector).params, own, setup.notes));
            return detector;
        });
    }
}

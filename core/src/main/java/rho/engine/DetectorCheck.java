package rho.engine;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import rho.internal.check.CycleDetectorChecks;
import rho.internal.check.FormulaDetectorChecks;
import rho.internal.check.FrameDetectorChecks;
import rho.internal.cycle.Clock;
import rho.spi.CycleDetector;
import rho.spi.Detector;
import rho.spi.FormulaDetector;
import rho.spi.FrameDetector;
import rho.spi.InputException;
import rho.spi.PluginException;
import rho.spi.Problem;

/**
 * Looks for the usual mistakes in a detector, on sample frames and runs of its own. In a test:
 * {@code assertEquals(List.of(), DetectorCheck.of(Mine::new).problems())}.
 */
public final class DetectorCheck {
    private final Plugin plugin;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private Duration timeout = Duration.ofSeconds(60);

    private DetectorCheck(Plugin plugin) {
        if (plugin.kind() == Plugin.Kind.PUZZLE) {
            throw new InputException(plugin.name() + " is a puzzle, not a detector");
        }
        this.plugin = plugin;
    }

    /** Prepares the check of a detector that has loaded, such as one from {@link Rho#detector}. */
    public static DetectorCheck of(Plugin detector) {
        return new DetectorCheck(detector);
    }

    /** Prepares the check of a detector that is given by its constructor. */
    public static DetectorCheck of(Supplier<? extends Detector> constructor) {
        return new DetectorCheck(Plugin.of(constructor));
    }

    /** Sets a parameter of the detector, and returns this object. */
    public DetectorCheck set(String name, String value) {
        settings.put(name, value);
        return this;
    }

    /** Bounds the work as {@link Setup#timeout} does, and returns this object. */
    public DetectorCheck timeout(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new InputException("a timeout must be more than zero");
        }
        this.timeout = timeout;
        return this;
    }

    /**
     * Runs the checks.
     *
     * @throws InputException if a parameter is wrong or missing
     * @throws rho.spi.NoAnswerException if time runs out
     */
    public List<Problem> problems() {
        try {
            return Guard.call(plugin.loader(), this::mistakes);
        } catch (PluginException e) {
            return List.of(new Problem(String.valueOf(e.getMessage()), "mend what the message names"));
        }
    }

    private List<Problem> mistakes() {
        Clock clock = new Clock(timeout, steps -> {}, System::nanoTime);
        return switch (plugin.kind()) {
            case FRAME_DETECTOR -> FrameDetectorChecks.mistakes(() -> (FrameDetector) configured(), clock);
            case FORMULA_DETECTOR -> FormulaDetectorChecks.problems((FormulaDetector) configured(), clock);
            default ->
                CycleDetectorChecks.mistake((CycleDetector) configured(), clock).stream()
                        .toList();
        };
    }

    private Detector configured() {
        Detectors.validate(Declaration.of(plugin.newDetector()).params(), settings);
        return Detectors.configured(plugin, settings, note -> {});
    }
}

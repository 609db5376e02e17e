package rho.spi;

/**
 * Something that looks for a pattern in any puzzle's run: a {@link CycleDetector}, a {@link FrameDetector} or a
 * {@link FormulaDetector}. A jar lists all kinds under this interface's name. Each run gets a new instance.
 */
public sealed interface Detector permits CycleDetector, FrameDetector, FormulaDetector {
    /**
     * Returns the name by which users choose this detector.
     *
     * @implSpec The class's name in kebab case.
     */
    default String name() {
        return DefaultName.of(getClass());
    }

    /**
     * Declares a summary and parameters.
     *
     * @implSpec Declares nothing.
     */
    default void declare(DetectorSpec spec) {}

    /**
     * Reads the parameters into fields. This is called once, before the detector is used.
     *
     * @implSpec Reads nothing.
     */
    default void configure(Settings settings) {}
}

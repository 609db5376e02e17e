package rho.spi;

/**
 * Something that the person who asked can try after a failure. The library does not know their flags or buttons, so
 * the program that shows the failure puts each remedy into words. More may be added.
 */
public enum Remedy {
    /** Allow more time. */
    LONGER_TIMEOUT,
    /** Give Java a larger heap. */
    LARGER_HEAP,
    /** Ask for a shorter range of steps. */
    FEWER_STEPS,
    /** Say which range of steps to search. */
    GIVE_RANGE,
    /** Choose the detector {@code repeats}, and accept an observed answer. */
    WATCH_VALUES,
    /** Choose the detector that the message names. */
    CHOOSE_DETECTOR,
    /** Look at the best candidates of a search for a picture. */
    LIST_CANDIDATES,
    /** Run the checks on the plugin. */
    CHECK_PLUGIN,
    /** Give an input, or choose an example. */
    GIVE_INPUT,
    /** Look at the plugins that failed to load. */
    LIST_PLUGINS,
    /** Take the guess that the message gives, as an observed answer. */
    GUESS
}

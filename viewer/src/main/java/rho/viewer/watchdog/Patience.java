package rho.viewer.watchdog;

import java.time.Duration;

/**
 * How long to wait for work that may never end.
 *
 * @param grace the library ends a run at its timeout by itself, with a better message, if it gets this much time to do so
 * @param declaration how long one plugin may take to declare itself for a list
 * @param loopSearch how long a plot looks for its loop at least
 * @param silence the player cancels work that nobody has asked after for so long
 */
public record Patience(Duration grace, Duration declaration, Duration loopSearch, Duration silence) {
    public static final Patience USUAL =
            new Patience(Duration.ofSeconds(1), Duration.ofSeconds(2), Duration.ofSeconds(2), Duration.ofSeconds(3));
}

package rho.cli;

import java.time.Duration;
import java.util.Locale;

/** How far the work has got. After a second, a terminal shows that on a line that rewrites itself. */
final class Progress {
    private final Host host;
    private volatile long started = System.nanoTime();
    private volatile boolean begun;
    private volatile long steps;
    private int shown;
    private boolean ended;

    Progress(Host host) {
        this.host = host;
    }

    /** Marks the end of loading, from where the timeout counts. */
    void begin() {
        started = System.nanoTime();
        begun = true;
    }

    boolean hasBegun() {
        return begun;
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    void reached(long steps) {
        this.steps = steps;
    }

    long steps() {
        return steps;
    }

    synchronized void show() {
        if (host.errIsTerminal() && !ended && elapsed().toSeconds() >= 1) {
            String line = String.format(
                    Locale.ROOT, "%,d steps, %d s", steps, elapsed().toSeconds());
            host.err().print("\r" + line);
            host.err().flush();
            shown = Math.max(shown, line.length());
        }
    }

    /** Makes room for other output. */
    synchronized void clear() {
        if (shown > 0) {
            host.err().print("\r" + " ".repeat(shown) + "\r");
            host.err().flush();
            shown = 0;
        }
    }

    synchronized void end() {
        clear();
        ended = true;
    }
}

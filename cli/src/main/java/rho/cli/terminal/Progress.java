package rho.cli.terminal;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.time.Duration;
import java.util.Locale;
import rho.viewer.watchdog.Workers;

/** How far a command has got. After a second, a terminal shows that on a line that rewrites itself. */
@Singleton
public final class Progress {
    /** What a command is busy with. */
    public enum Phase {
        LOADING,
        READING,
        RUNNING
    }

    private final Host host;
    private final Workers workers;
    private volatile long started = System.nanoTime();
    private volatile Phase phase = Phase.LOADING;
    private volatile long steps;
    private int shown;

    @Inject
    Progress(Host host, Workers workers) {
        this.host = host;
        this.workers = workers;
    }

    /** Starts to count the time and the steps anew. */
    public void restart(Phase phase) {
        enter(phase);
        reached(0);
        if (!workers.isCallerCancelled()) {
            started = System.nanoTime();
        }
    }

    public void enter(Phase phase) {
        if (!workers.isCallerCancelled()) {
            this.phase = phase;
        }
    }

    public Phase phase() {
        return phase;
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    public void reached(long steps) {
        if (!workers.isCallerCancelled()) {
            this.steps = steps;
        }
    }

    public long steps() {
        return steps;
    }

    public synchronized void show() {
        if (host.errIsTerminal() && elapsed().toSeconds() >= 1) {
            String line = String.format(
                    Locale.ROOT, "%,d steps, %d s", steps, elapsed().toSeconds());
            host.err().print("\r" + line);
            host.err().flush();
            shown = Math.max(shown, line.length());
        }
    }

    /** Makes room for other output. */
    public synchronized void clear() {
        if (shown > 0) {
            host.err().print("\r" + " ".repeat(shown) + "\r");
            host.err().flush();
            shown = 0;
        }
    }
}

package rho.internal.cells;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notices a {@code get} outside a wrapped grid. It gives the background, where the author likely meant the far side. */
public final class OutsideReads {
    /**
     * One such read.
     *
     * @param trace never thrown: its stack says where the read was made
     */
    public record Read(int x, int y, Throwable trace) {}

    private static final ThreadLocal<@Nullable OutsideReads> WATCHER = new ThreadLocal<>();

    private @Nullable Read first;

    private OutsideReads() {}

    /** Does some work, and returns the first such read that it made on this thread. */
    public static Optional<Read> firstDuring(Runnable work) {
        OutsideReads outer = WATCHER.get();
        OutsideReads watcher = new OutsideReads();
        WATCHER.set(watcher);
        try {
            work.run();
        } finally {
            WATCHER.set(outer);
        }
        return Optional.ofNullable(watcher.first);
    }

    /** A wrapped grid calls this for each read outside it, and for no other. */
    public static void report(int x, int y) {
        OutsideReads watcher = WATCHER.get();
        if (watcher != null && watcher.first == null) {
            watcher.first = new Read(x, y, new Throwable());
        }
    }
}

package rho.viewer.watchdog;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.Optional;

/**
 * Tells one call of a plugin that never returns from many that do. A sample of the stack cannot: a run spends most of its
 * time in the plugin. But the library obeys an interrupt between two calls, so work that goes on has not left its call.
 */
final class StuckCall {
    private static final int SAMPLES = 25;
    private static final long MILLIS_APART = 20;

    private StuckCall() {}

    /** Runs {@code interrupt} in any case, and returns the plugin's line if the thread is stuck there. */
    static Optional<String> find(Thread worker, Runnable interrupt) {
        Optional<String> place = PluginFrames.running(worker.getStackTrace());
        // An interrupt may end a wait, so that has to be seen first.
        boolean waits = place.isPresent() && staysInOneWait(worker);
        interrupt.run();
        return place.filter(line -> waits || staysInPlugin(worker));
    }

    private static boolean staysInOneWait(Thread worker) {
        if (worker.getState() == Thread.State.RUNNABLE) {
            return false;
        }
        long waits = waitsBegun(worker);
        return staysInPlugin(worker) && worker.getState() != Thread.State.RUNNABLE && waitsBegun(worker) == waits;
    }

    private static long waitsBegun(Thread worker) {
        ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(worker.getId());
        return info == null ? -1 : info.getWaitedCount();
    }

    private static boolean staysInPlugin(Thread worker) {
        try {
            for (int i = 0; i < SAMPLES; i++) {
                worker.join(MILLIS_APART);
                if (PluginFrames.running(worker.getStackTrace()).isEmpty()) {
                    return false;
                }
            }
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}

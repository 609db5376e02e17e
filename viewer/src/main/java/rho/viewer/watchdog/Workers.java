package rho.viewer.watchdog;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Starts work under a {@link Watchdog}, and keeps track of the threads whose work was cancelled until they end. */
public final class Workers {
    private final Patience patience;
    private final Set<Thread> cancelled = ConcurrentHashMap.newKeySet();
    private final AtomicInteger unstopped = new AtomicInteger();

    public Workers(Patience patience) {
        this.patience = patience;
    }

    public Patience patience() {
        return patience;
    }

    /** Starts work that is overdue a little after a timeout. */
    public <T> Watchdog<T> start(Callable<T> work, Duration timeout) {
        long deadline = System.nanoTime() + timeout.plus(patience.grace()).toNanos();
        return start(work, () -> System.nanoTime() - deadline > 0 ? Optional.of("out of time") : Optional.empty());
    }

    /** Starts work that is overdue once {@code overdue} gives the words that the failure is to begin with. */
    public <T> Watchdog<T> start(Callable<T> work, Supplier<Optional<String>> overdue) {
        return Watchdog.start(this, work, overdue);
    }

    /** Tells whether the calling thread does work that was cancelled, whose output nobody wants any more. */
    public boolean isCallerCancelled() {
        return cancelled.contains(Thread.currentThread());
    }

    /** How many pieces of cancelled work are stuck in a plugin, where this Java cannot stop them. */
    public int unstopped() {
        return unstopped.get();
    }

    /** The thread counts as cancelled before the interrupt reaches it, so that it prints nothing in reply. */
    void cancel(Thread worker, Future<?> work) {
        if (cancelled.add(worker)) {
            work.cancel(true);
            Thread stopper = new Thread(() -> awaitEnd(worker), "rho-stop");
            stopper.setDaemon(true);
            stopper.start();
        }
    }

    private void awaitEnd(Thread worker) {
        try {
            worker.join(patience.grace().toMillis());
            if (PluginFrames.running(worker.getStackTrace()).isPresent() && !stop(worker)) {
                unstopped.incrementAndGet();
                worker.join();
                unstopped.decrementAndGet();
            }
            worker.join();
            cancelled.remove(worker);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * A plugin's endless loop ignores an interrupt, and would keep a core busy. Before version 20, Java can stop it. The
     * objects that this may leave half changed belong to the cancelled run alone.
     */
    @SuppressWarnings({"deprecation", "removal"})
    private static boolean stop(Thread worker) {
        try {
            worker.stop();
            return true;
        } catch (UnsupportedOperationException | NoSuchMethodError e) {
            return false;
        }
    }
}

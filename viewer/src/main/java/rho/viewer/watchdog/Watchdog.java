package rho.viewer.watchdog;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import rho.spi.NoAnswerException;
import rho.spi.Remedy;

/**
 * One piece of work on a daemon thread of its own, so that whoever waits can give up on a plugin that never returns.
 * Any thread may cancel it. That interrupts the work, which the library notices between two steps.
 */
public final class Watchdog<T> {
    /** The library ends a run at its timeout by itself, with a better message, if it gets this much time to do so. */
    public static final Duration GRACE = Duration.ofSeconds(1);

    /** Deep enough for the equals and hashCode of a state that is a long linked list. */
    private static final long STACK_BYTES = 64 << 20;

    private static final Duration INTERVAL = Duration.ofMillis(100);

    private static final AtomicInteger UNSTOPPED = new AtomicInteger();

    private final FutureTask<T> task;
    private final Worker worker;
    private final Supplier<Optional<String>> overdue;

    private static final class Worker extends Thread {
        private volatile boolean cancelled;

        Worker(Runnable work) {
            super(null, work, "rho-work", STACK_BYTES);
            setDaemon(true);
        }
    }

    private Watchdog(Callable<T> work, Supplier<Optional<String>> overdue) {
        this.overdue = overdue;
        task = new FutureTask<>(work);
        worker = new Worker(task);
    }

    /** Starts work that is overdue a little after a timeout. */
    public static <T> Watchdog<T> start(Callable<T> work, Duration timeout) {
        long deadline = System.nanoTime() + timeout.plus(GRACE).toNanos();
        return start(work, () -> System.nanoTime() - deadline > 0 ? Optional.of("out of time") : Optional.empty());
    }

    /** Starts work that is overdue once {@code overdue} gives the words that the failure is to begin with. */
    public static <T> Watchdog<T> start(Callable<T> work, Supplier<Optional<String>> overdue) {
        Watchdog<T> watchdog = new Watchdog<>(work, overdue);
        watchdog.worker.start();
        return watchdog;
    }

    /** Tells whether the calling thread does work that was cancelled, whose output nobody wants any more. */
    public static boolean isCallerCancelled() {
        return Thread.currentThread() instanceof Worker worker && worker.cancelled;
    }

    /**
     * Returns what the work returned, or throws what it threw.
     *
     * @throws NoAnswerException if it was cancelled, or is overdue
     */
    public T await() {
        return await(INTERVAL, () -> true).orElseThrow();
    }

    /**
     * Waits like {@link #await()}, but asks after each interval whether to keep waiting. If not, it returns nothing, and
     * the work goes on.
     */
    public Optional<T> await(Duration interval, BooleanSupplier keepWaiting) {
        while (!endsWithin(interval)) {
            Optional<String> late = overdue.get();
            if (late.isPresent()) {
                throw giveUp(late.get());
            }
            if (!keepWaiting.getAsBoolean()) {
                return Optional.empty();
            }
        }
        return Optional.of(result());
    }

    private T result() {
        try {
            return task.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        } catch (CancellationException | InterruptedException e) {
            throw new NoAnswerException("cancelled");
        }
    }

    /** Waits a while, and tells whether the work has ended or was cancelled. An interrupt of the caller cancels it. */
    private boolean endsWithin(Duration time) {
        try {
            task.get(time.toNanos(), TimeUnit.NANOSECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        } catch (ExecutionException | CancellationException e) {
            return true;
        } catch (InterruptedException e) {
            cancel();
            Thread.currentThread().interrupt();
            return true;
        }
    }

    /** Cancels the work, and returns a failure that goes on from a few words to say where it is stuck, if it is. */
    private NoAnswerException giveUp(String opening) {
        return StuckCall.find(worker, this::cancel)
                .map(place -> new NoAnswerException(
                        opening + ", stuck at " + place + ": that call never ends, or has too much to do"))
                .orElseGet(() -> new NoAnswerException(opening, Remedy.LONGER_TIMEOUT));
    }

    /** Interrupts the work, and returns at once. Work that has ended keeps its result. */
    public void cancel() {
        if (!task.isDone()) {
            worker.cancelled = true;
            if (task.cancel(true)) {
                Thread stopper = new Thread(this::stopIfStuck, "rho-stop");
                stopper.setDaemon(true);
                stopper.start();
            }
        }
    }

    /** Waits a while for the work's thread to end. After a cancel, it lives for as long as a plugin is stuck. */
    public void join(Duration time) {
        try {
            worker.join(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * A plugin's endless loop ignores an interrupt, and would keep a core busy. Before version 20, Java can stop it. The
     * objects that this may leave half changed belong to the cancelled run alone.
     */
    private void stopIfStuck() {
        try {
            worker.join(GRACE.toMillis());
            if (PluginFrames.running(worker.getStackTrace()).isPresent() && !stop()) {
                UNSTOPPED.incrementAndGet();
                worker.join();
                UNSTOPPED.decrementAndGet();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean stop() {
        try {
            Thread.class.getMethod("stop").invoke(worker);
            return true;
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    /** How many pieces of cancelled work are stuck in a plugin, where this Java cannot stop them. */
    public static int unstopped() {
        return UNSTOPPED.get();
    }
}

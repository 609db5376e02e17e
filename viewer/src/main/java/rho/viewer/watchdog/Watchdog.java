package rho.viewer.watchdog;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;

/**
 * One piece of work on a daemon thread of its own, so that whoever waits can give up on a plugin that never returns.
 * Any thread may cancel it. That interrupts the work, which the library notices between two steps.
 */
public final class Watchdog<T> {

    /** Deep enough for the equals and hashCode of a state that is a long linked list. */
    private static final long STACK_BYTES = 64 << 20;

    private static final Duration INTERVAL = Duration.ofMillis(100);

    private final FutureTask<T> task;
    private final Thread worker;
    private final Workers workers;
    private final Supplier<Optional<String>> overdue;

    private Watchdog(Workers workers, Callable<T> work, Supplier<Optional<String>> overdue) {
        this.workers = workers;
        this.overdue = overdue;
        task = new FutureTask<>(work);
        worker = new Thread(null, task, "rho-work", STACK_BYTES);
        worker.setDaemon(true);
    }

    static <T> Watchdog<T> start(Workers workers, Callable<T> work, Supplier<Optional<String>> overdue) {
        Watchdog<T> watchdog = new Watchdog<>(workers, work, overdue);
        watchdog.worker.start();
        return watchdog;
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
                .orElseGet(() -> new OutOfTimeException(opening));
    }

    /** Interrupts the work, and returns at once. Work that has ended keeps its result. */
    public void cancel() {
        if (!task.isDone()) {
            workers.cancel(worker, task);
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
}

package rho.internal.cycle;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;
import rho.spi.Remedy;

/**
 * Counts the steps of a run, and ends it when time is up. Threads that tick at once may lose some of the count, which
 * is only shown and decides nothing.
 */
public final class Clock {
    private static final long QUICK_NANOS = 200_000;
    private static final int LONGEST_STRIDE = 4096;

    private final long allowedNanos;
    private final LongConsumer progress;
    private final LongSupplier nanoTime;
    private volatile long started;
    private long pausedAt;
    private volatile boolean ended;
    private @Nullable OutOfTimeException thrown;
    private boolean isExtended;
    private long steps;
    private long stepsBefore;
    private long nextReading;
    private long lastReading;
    private int stride = 1;

    public Clock(Duration allowed, LongConsumer progress, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.started = nanoTime.getAsLong();
        this.pausedAt = started;
        this.allowedNanos = allowed.toSeconds() >= Integer.MAX_VALUE ? Long.MAX_VALUE : allowed.toNanos();
        this.progress = progress;
    }

    public void restart() {
        stepsBefore = steps;
        isExtended = false;
        pausedAt = nanoTime.getAsLong();
        started = pausedAt;
    }

    /** The time from now until {@link #resume} does not count. */
    public void pause() {
        pausedAt = nanoTime.getAsLong();
    }

    public void resume() {
        ended = false;
        long spent = pausedAt - started;
        started = nanoTime.getAsLong() - spent;
        nextReading = steps;
        stride = 1;
    }

    /** Does a little more work, though time may be up. */
    public <T> T allowing(Duration extra, Supplier<T> work) {
        long before = started;
        started = nanoTime.getAsLong() + extra.toNanos() - allowedNanos;
        nextReading = steps;
        stride = 1;
        try {
            return work.get();
        } finally {
            started = before;
        }
    }

    /** Allows a little more time after the timeout, once, to finish an answer that has just come. */
    public void extendOnce(Duration extra) {
        if (!isExtended) {
            isExtended = true;
            ended = false;
            started = nanoTime.getAsLong() + extra.toNanos() - allowedNanos;
        }
    }

    /** Those since the last {@link #restart}. */
    public long steps() {
        return steps - stepsBefore;
    }

    /** How many steps a loop may run before it must tick. Reading the time costs as much as many quick steps. */
    public int stride() {
        return stride;
    }

    public void tick() {
        tick(1);
    }

    public void tick(long count) {
        steps += count;
        if (steps >= nextReading) {
            read();
        }
    }

    private void read() {
        long now = nanoTime.getAsLong();
        stride = now - lastReading < QUICK_NANOS ? Math.min(2 * stride, LONGEST_STRIDE) : 1;
        lastReading = now;
        nextReading = steps + stride;
        progress.accept(steps);
        check();
    }

    /** Throws again if {@link #check} has thrown since the work resumed. */
    public void refuseIfEnded() {
        if (ended) {
            check();
        }
    }

    public void check() {
        if (Thread.currentThread().isInterrupted()) {
            ended = true;
            throw new NoAnswerException("the work was cancelled");
        }
        if (nanoTime.getAsLong() - started > allowedNanos) {
            ended = true;
            OutOfTimeException timeout = new OutOfTimeException(
                    String.format(Locale.ROOT, "%s and %,d steps", outOfTime(), steps()), Remedy.LONGER_TIMEOUT);
            thrown = timeout;
            throw timeout;
        }
    }

    /** Whether a timeout is as this clock threw it, with nobody's advice added. */
    public boolean hasThrown(OutOfTimeException timeout) {
        return timeout.equals(thrown);
    }

    /** The start of the message of a timeout. */
    public String outOfTime() {
        return "out of time after "
                + BigDecimal.valueOf(allowedNanos, 9).stripTrailingZeros().toPlainString() + " s";
    }

    public double secondsLeft() {
        return (allowedNanos - (double) (nanoTime.getAsLong() - started)) / 1e9;
    }

    public double secondsAllowed() {
        return allowedNanos / 1e9;
    }

    /** The time in nanoseconds, from any fixed moment. */
    public long now() {
        return nanoTime.getAsLong();
    }
}

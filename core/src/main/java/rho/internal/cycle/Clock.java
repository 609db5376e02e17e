package rho.internal.cycle;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.function.LongConsumer;
import rho.spi.NoAnswerException;

/** Counts the steps of a run, and ends it when time is up. One thread ticks; any may check. */
public final class Clock {
    private static final long QUICK_NANOS = 200_000;
    private static final int LONGEST_STRIDE = 256;

    private final long allowedNanos;
    private final LongConsumer progress;
    private volatile long started;
    private long steps;
    private long nextReading;
    private long lastReading;
    private int stride = 1;

    public Clock(Duration allowed, LongConsumer progress) {
        this.allowedNanos = allowed.toSeconds() >= Integer.MAX_VALUE ? Long.MAX_VALUE : allowed.toNanos();
        this.progress = progress;
        this.started = System.nanoTime();
    }

    public void restart() {
        started = System.nanoTime();
    }

    public long steps() {
        return steps;
    }

    /** Counts a step. Reading the time costs as much as a quick step, so quick steps share a reading. */
    public void tick() {
        tick(1);
    }

    void tick(long count) {
        steps += count;
        if (steps >= nextReading) {
            read();
        }
    }

    private void read() {
        long now = System.nanoTime();
        stride = now - lastReading < QUICK_NANOS ? Math.min(2 * stride, LONGEST_STRIDE) : 1;
        lastReading = now;
        nextReading = steps + stride;
        progress.accept(steps);
        check();
    }

    public void check() {
        if (System.nanoTime() - started > allowedNanos || Thread.currentThread().isInterrupted()) {
            throw new NoAnswerException(String.format(
                    Locale.ROOT,
                    "out of time after %s s and %,d steps; try a longer --timeout, fewer --steps, or 'rho check'"
                            + " if the run should repeat",
                    BigDecimal.valueOf(allowedNanos, 9).stripTrailingZeros().toPlainString(),
                    steps));
        }
    }
}

package rho.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.spi.NoAnswerException;

/** Runs a command on a daemon thread, so that the program can end even if a plugin never returns. */
final class Watchdog {
    /** The library ends a run at the timeout by itself, with a better message, if it gets the chance. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    /** Loading may compile plugins, which a short timeout is not meant to forbid. */
    private static final Duration LOADING = Duration.ofSeconds(5);

    /** Deep enough for the equals and hashCode of a state that is a long linked list. */
    private static final long STACK_BYTES = 64 << 20;

    private final Duration timeout;
    private final Progress progress;
    private volatile @Nullable Command command;

    Watchdog(Duration timeout, Progress progress) {
        this.timeout = timeout;
        this.progress = progress;
    }

    int run(Supplier<Command> loader) {
        FutureTask<Integer> work = new FutureTask<>(() -> {
            Command loaded = loader.get();
            command = loaded;
            return loaded.run();
        });
        Thread worker = new Thread(null, work, "rho-work", STACK_BYTES);
        worker.setDaemon(true);
        worker.start();
        try {
            return await(work, worker);
        } finally {
            progress.end();
            Command loaded = command;
            if (loaded != null) {
                loaded.finish();
            }
        }
    }

    private int await(FutureTask<Integer> work, Thread worker) {
        while (true) {
            try {
                return work.get(100, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                if (progress.elapsed().compareTo(timeout.plus(progress.hasBegun() ? GRACE : LOADING)) > 0) {
                    throw stuck(worker);
                }
                progress.show();
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new NoAnswerException("interrupted");
            }
        }
    }

    private NoAnswerException stuck(Thread worker) {
        String place = "";
        for (StackTraceElement frame : worker.getStackTrace()) {
            if (place.isEmpty() && frame.getModuleName() == null) {
                place = " at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return new NoAnswerException(String.format(
                Locale.ROOT,
                "out of time with about %,d steps begun, stuck%s; look for an endless loop there, or try a longer --timeout",
                progress.steps(),
                place.startsWith(" at Source.java") ? " waiting for the input" : place));
    }
}

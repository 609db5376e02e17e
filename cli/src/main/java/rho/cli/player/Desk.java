package rho.cli.player;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.engine.Simulation;
import rho.spi.NoAnswerException;
import rho.spi.RhoException;

/**
 * One simulation, which serves one request at a time within the timeout. A thread that is stuck in a plugin cannot be
 * stopped, so it is left behind with its simulation, and the next request gets a new one.
 */
final class Desk {
    private static final Duration GRACE = Duration.ofSeconds(1);
    private static final int MOST_THREADS = 4;

    private final Supplier<Simulation> starter;
    private final long patienceNanos;
    private final Semaphore turn = new Semaphore(1, true);
    private final Semaphore threads = new Semaphore(MOST_THREADS);
    private @Nullable Simulation simulation;

    private record Outcome(Simulation simulation, Supplier<Reply> reply) {}

    Desk(Supplier<Simulation> starter, Duration timeout) {
        this.starter = starter;
        this.patienceNanos = timeout.plus(GRACE).toNanos();
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "rho-player");
        thread.setDaemon(true);
        return thread;
    }

    Reply ask(Function<Simulation, Reply> request) {
        try {
            if (!turn.tryAcquire(patienceNanos, TimeUnit.NANOSECONDS)) {
                throw new NoAnswerException("the player is busy with earlier requests");
            }
            try {
                return serve(request);
            } finally {
                turn.release();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new NoAnswerException("the player is closing");
        }
    }

    private Reply serve(Function<Simulation, Reply> request) throws InterruptedException {
        if (!threads.tryAcquire(1, TimeUnit.SECONDS)) {
            throw new NoAnswerException("the plugin has got stuck too often: start the player again");
        }
        Simulation known = simulation;
        simulation = null;
        FutureTask<Outcome> work = new FutureTask<>(() -> {
            try {
                return attempt(known == null ? starter.get() : known, request);
            } finally {
                threads.release();
            }
        });
        daemon(work).start();
        try {
            Outcome outcome = work.get(patienceNanos, TimeUnit.NANOSECONDS);
            simulation = outcome.simulation();
            return outcome.reply().get();
        } catch (TimeoutException e) {
            work.cancel(true);
            throw new NoAnswerException("out of time: the plugin is stuck inside one step");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RhoException failure
                    ? failure
                    : new NoAnswerException("failed: " + e.getCause());
        }
    }

    /** A refusal leaves the simulation sound, with all that it has learnt. */
    private static Outcome attempt(Simulation simulation, Function<Simulation, Reply> request) {
        simulation.restartTimeout();
        try {
            Reply reply = request.apply(simulation);
            return new Outcome(simulation, () -> reply);
        } catch (RhoException e) {
            return new Outcome(simulation, () -> {
                throw e;
            });
        }
    }
}

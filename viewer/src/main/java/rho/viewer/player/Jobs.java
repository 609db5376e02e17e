package rho.viewer.player;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import rho.engine.Answer;
import rho.engine.Simulation;
import rho.spi.NoAnswerException;
import rho.viewer.json.Json;
import rho.viewer.watchdog.Watchdog;
import rho.viewer.watchdog.Workers;

/**
 * The jobs that are under way, by ticket.
 *
 * <p>A browser opens only six connections. So a request
 * with a ticket gets a prompt reply, if only of its progress, and is then made again. Work that nobody asks after any
 * more is cancelled.
 */
final class Jobs implements AutoCloseable {
    private static final Duration PROMPT = Duration.ofMillis(200);

    private record Guess(String value, String pattern) {}

    /** The work for one request, which runs from the moment that it is made. */
    private static final class Job implements SimulationPool.Listener {
        final long started = System.nanoTime();
        final AtomicLong steps = new AtomicLong();
        final Request request;
        final Watchdog<Reply> work;
        volatile long lastAsked = started;
        volatile Optional<Guess> guess = Optional.empty();

        Job(Workers workers, Request request, SimulationPool pool, Function<Simulation, Reply> answer) {
            this.request = request;
            this.work = workers.start(() -> pool.answer(answer, this), pool.timeout());
        }

        @Override
        public void reached(long count) {
            steps.set(count);
        }

        @Override
        public void guessed(Optional<Answer> latest) {
            guess = latest.map(answer -> new Guess(
                    Reply.shortened(answer.text()), answer.proof().lines().get(0)));
        }

        Reply progress() {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started);
            Json json = new Json().text("steps", steps.get()).integer("seconds", seconds);
            return Reply.of(
                    202,
                    guess.map(found -> json.text("guess", found.value()).text("pattern", found.pattern()))
                            .orElse(json));
        }
    }

    private final Map<String, Job> byTicket = new HashMap<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Player::daemon);

    private final Workers workers;

    Jobs(Workers workers) {
        this.workers = workers;
        long interval = workers.patience().silence().toMillis() / 3;
        var unused = timer.scheduleWithFixedDelay(this::cancelAbandoned, interval, interval, TimeUnit.MILLISECONDS);
    }

    /** Starts the job unless it is under way. A request without a ticket waits for its end, or until its client has left. */
    Reply reply(Request request, SimulationPool pool, Function<Simulation, Reply> answer) {
        Optional<String> given = request.get("ticket");
        String ticket = given.orElseGet(() -> UUID.randomUUID().toString());
        Job job = findOrStart(ticket, request, () -> new Job(workers, request, pool, answer));
        Optional<Reply> reply;
        try {
            reply = job.work.await(PROMPT, () -> {
                job.lastAsked = System.nanoTime();
                return given.isEmpty() && request.isAwaited().getAsBoolean();
            });
        } catch (RuntimeException | Error e) {
            reply = Optional.of(Reply.failure(e));
        }
        if (reply.isEmpty()) {
            return job.progress();
        }
        synchronized (this) {
            byTicket.remove(ticket, job);
        }
        return reply.get();
    }

    private synchronized Job findOrStart(String ticket, Request request, Supplier<Job> starter) {
        if (timer.isShutdown()) {
            throw new NoAnswerException("cancelled");
        }
        Job known = byTicket.get(ticket);
        if (known != null && known.request.asksTheSameAs(request)) {
            known.lastAsked = System.nanoTime();
            return known;
        }
        Job job = starter.get();
        byTicket.put(ticket, job);
        if (known != null) {
            known.work.cancel();
        }
        return job;
    }

    /** Also waits a while for the simulation to be back in its pool, so that the next request can build on it. */
    void cancel(String ticket) {
        Job job;
        synchronized (this) {
            job = byTicket.remove(ticket);
        }
        if (job != null) {
            job.work.cancel();
            job.work.join(PROMPT);
        }
    }

    synchronized int count() {
        return byTicket.size();
    }

    private synchronized void cancelAbandoned() {
        Map.copyOf(byTicket).forEach((ticket, job) -> {
            if (System.nanoTime() - job.lastAsked > workers.patience().silence().toNanos()) {
                job.work.cancel();
                byTicket.remove(ticket);
            }
        });
    }

    @Override
    public synchronized void close() {
        timer.shutdownNow();
        byTicket.values().forEach(job -> job.work.cancel());
        byTicket.clear();
    }
}

package rho.viewer.player;

import java.time.Duration;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import rho.engine.Answer;
import rho.engine.Setup;
import rho.engine.Simulation;
import rho.spi.InputException;
import rho.spi.NoAnswerException;

/**
 * The simulations of one setup. A request takes the one that was used last, with all that it has learnt. If that is
 * busy, the request starts another, so a slow or stuck request does not hold up the next.
 */
final class SimulationPool {
    /** Each simulation may fill a good part of the heap, and each that is stuck keeps a core busy. */
    private static final int MOST_AT_ONCE = 4;

    private final Setup setup;
    private final Duration timeout;
    private final Semaphore permits = new Semaphore(MOST_AT_ONCE, true);
    private final Deque<Member> idle = new ConcurrentLinkedDeque<>();

    /** Hears how one request is getting on. */
    interface Listener {
        /** Takes the number of steps that the request has run. */
        void reached(long steps);

        /** Takes nothing once a guess is withdrawn. */
        void guessed(Optional<Answer> guess);
    }

    /** A simulation counts its steps from its start, and a request wants to hear only of its own. */
    private static final class Member {
        private final Simulation simulation;
        private LongConsumer progress = steps -> {};
        private Consumer<Optional<Answer>> guesses = guess -> {};
        private long steps;

        Member(Setup setup) {
            simulation = setup.copy()
                    .onProgress(this::reached)
                    .onGuess(guess -> guesses.accept(Optional.of(guess)))
                    .onWithdrawal(guess -> guesses.accept(Optional.empty()))
                    .start();
        }

        private void reached(long total) {
            steps = total;
            progress.accept(total);
        }

        Reply answer(Function<Simulation, Reply> request, Listener listener) {
            long before = steps;
            progress = total -> listener.reached(total - before);
            guesses = listener::guessed;
            simulation.restartTimeout();
            return request.apply(simulation);
        }
    }

    SimulationPool(Setup setup, Duration timeout) {
        this.setup = setup.copy().timeout(timeout);
        this.timeout = timeout;
    }

    Duration timeout() {
        return timeout;
    }

    /** Runs a request on the calling thread. */
    Reply answer(Function<Simulation, Reply> request, Listener listener) throws InterruptedException {
        if (!permits.tryAcquire(timeout.toNanos(), TimeUnit.NANOSECONDS)) {
            throw new NoAnswerException("the player is busy with earlier requests, or the plugin is stuck in them");
        }
        try {
            Member member = idle.poll();
            return answer(member == null ? new Member(setup) : member, request, listener);
        } finally {
            permits.release();
        }
    }

    /** A refusal, a timeout or a cancel leaves a simulation sound. After any other failure that is thrown it is dropped. */
    private Reply answer(Member member, Function<Simulation, Reply> request, Listener listener) {
        try {
            Reply reply = member.answer(request, listener);
            idle.push(member);
            return reply;
        } catch (InputException | NoAnswerException e) {
            idle.push(member);
            throw e;
        }
    }
}

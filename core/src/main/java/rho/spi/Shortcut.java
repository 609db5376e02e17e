package rho.spi;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Takes many steps at once where it can, for {@link Model#skipping}. rho takes plain steps in between, and compares
 * skips with plain steps and with each other.
 *
 * @param <S> the state
 */
@FunctionalInterface
public interface Shortcut<S> {
    /**
     * Returns the state some steps after this one, or nothing if a plain step must be taken here. The state must be
     * just what that many plain steps give. This may be called for any state of the
     * run, in any order, and from several threads.
     */
    Optional<Skip<S>> skip(S state, Request request);

    /**
     * Returns a shortcut whose skips pass over no state that passes a test, if this one understands the test. A skip may end
     * at such a state. {@link Run#first} then tries only the states that skips end at.
     *
     * @implSpec Nothing, so that every step is tried.
     */
    default Optional<Shortcut<S>> until(Predicate<? super S> test) {
        return Optional.empty();
    }

    /**
     * Where a skip has led.
     *
     * @param state the state after the skip
     * @param steps how many steps it took: at least 1, and no more than {@link Request#atMost}
     * @param <S> the state's type
     */
    record Skip<S>(S state, BigInteger steps) {
        /** Takes a small number of steps. */
        public Skip(S state, long steps) {
            this(state, BigInteger.valueOf(steps));
        }
    }

    /** What rho asks of one skip. Only rho implements this, and it may gain methods. */
    interface Request {
        /** Returns the most steps that may be taken. It is at least 2, and may have thousands of digits. */
        BigInteger atMost();

        /** Returns {@link #atMost()}, or a given number of steps if that is smaller. */
        default long atMost(long steps) {
            return atMost().bitLength() < Long.SIZE ? Math.min(steps, atMost().longValue()) : steps;
        }

        /** Throws if time is up, or the work was cancelled. A skip that may take long should call this often. */
        void checkTime();

        /** Adds a line to the working that {@code --explain} prints. Only the first few are asked for. */
        void explain(Supplier<String> line);
    }
}

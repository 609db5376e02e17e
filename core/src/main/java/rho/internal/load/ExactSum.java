package rho.internal.load;

import java.math.BigInteger;

/** A sum that is judged only at its end, so that the order of a parallel stream cannot decide whether it overflows. */
final class ExactSum {
    /** The sum is {@code wrapped + wraps * 2^64}. */
    private long wrapped;

    private long wraps;

    void add(long term) {
        long next = wrapped + term;
        if (((wrapped ^ next) & (term ^ next)) < 0) {
            wraps += Long.signum(term);
        }
        wrapped = next;
    }

    ExactSum addAll(ExactSum other) {
        add(other.wrapped);
        wraps += other.wraps;
        return this;
    }

    int toInt() {
        if (wraps != 0 || wrapped != (int) wrapped) {
            throw Overflow.ofInt(inWords());
        }
        return (int) wrapped;
    }

    long toLong() {
        if (wraps != 0) {
            throw Overflow.ofLong(inWords());
        }
        return wrapped;
    }

    private String inWords() {
        return "a sum of " + BigInteger.valueOf(wraps).shiftLeft(Long.SIZE).add(BigInteger.valueOf(wrapped));
    }
}

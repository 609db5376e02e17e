package rho.internal.load;

import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The arithmetic that a puzzle's rewritten code calls. Each method gives the true result or throws an {@link Overflow},
 * and is small enough to be inlined. The exception of {@code Math} is not passed on, since a puzzle may catch that one.
 */
public final class Exact {
    private Exact() {}

    public static int add(int a, int b) {
        try {
            return Math.addExact(a, b);
        } catch (ArithmeticException e) {
            throw Overflow.ofInt(a, '+', b);
        }
    }

    public static long add(long a, long b) {
        try {
            return Math.addExact(a, b);
        } catch (ArithmeticException e) {
            throw Overflow.ofLong(a, '+', b);
        }
    }

    public static int subtract(int a, int b) {
        try {
            return Math.subtractExact(a, b);
        } catch (ArithmeticException e) {
            throw Overflow.ofInt(a, '-', b);
        }
    }

    public static long subtract(long a, long b) {
        try {
            return Math.subtractExact(a, b);
        } catch (ArithmeticException e) {
            throw Overflow.ofLong(a, '-', b);
        }
    }

    public static int multiply(int a, int b) {
        try {
            return Math.multiplyExact(a, b);
        } catch (ArithmeticException e) {
            throw Overflow.ofInt(a, '*', b);
        }
    }

    public static long multiply(long a, long b) {
        try {
            return Math.multiplyExact(a, b);
        } catch (ArithmeticException e) {
            throw Overflow.ofLong(a, '*', b);
        }
    }

    /** Stands before an increment, which stays: the JIT compiler knows a counted loop by it. */
    public static void checkIncrement(int a, int by) {
        if (by > 0 ? a > Integer.MAX_VALUE - by : a < Integer.MIN_VALUE - by) {
            throw Overflow.ofInt(a, '+', by);
        }
    }

    public static int negate(int a) {
        if (a == Integer.MIN_VALUE) {
            throw Overflow.ofInt("-(" + Integer.MIN_VALUE + ")");
        }
        return -a;
    }

    public static long negate(long a) {
        if (a == Long.MIN_VALUE) {
            throw Overflow.ofLong("-(" + Long.MIN_VALUE + ")");
        }
        return -a;
    }

    public static int abs(int a) {
        if (a == Integer.MIN_VALUE) {
            throw Overflow.ofInt("abs(" + Integer.MIN_VALUE + ")");
        }
        return Math.abs(a);
    }

    public static long abs(long a) {
        if (a == Long.MIN_VALUE) {
            throw Overflow.ofLong("abs(" + Long.MIN_VALUE + ")");
        }
        return Math.abs(a);
    }

    public static int divide(int a, int b) {
        if (b == -1 && a == Integer.MIN_VALUE) {
            throw Overflow.ofInt(a, '/', b);
        }
        return a / b;
    }

    public static long divide(long a, long b) {
        if (b == -1 && a == Long.MIN_VALUE) {
            throw Overflow.ofLong(a, '/', b);
        }
        return a / b;
    }

    public static int floorDiv(int a, int b) {
        if (b == -1 && a == Integer.MIN_VALUE) {
            throw Overflow.ofInt(a, '/', b);
        }
        return Math.floorDiv(a, b);
    }

    public static long floorDiv(long a, long b) {
        if (b == -1 && a == Long.MIN_VALUE) {
            throw Overflow.ofLong(a, '/', b);
        }
        return Math.floorDiv(a, b);
    }

    public static long floorDiv(long a, int b) {
        return floorDiv(a, (long) b);
    }

    public static int intValue(BigInteger number) {
        if (number.bitLength() >= Integer.SIZE) {
            throw Overflow.ofInt("intValue() of " + inWords(number));
        }
        return number.intValue();
    }

    public static int intValue(Number number) {
        return number instanceof BigInteger big ? intValue(big) : number.intValue();
    }

    public static long longValue(BigInteger number) {
        if (number.bitLength() >= Long.SIZE) {
            throw Overflow.ofLong("longValue() of " + inWords(number));
        }
        return number.longValue();
    }

    public static long longValue(Number number) {
        return number instanceof BigInteger big ? longValue(big) : number.longValue();
    }

    private static String inWords(BigInteger number) {
        return number.bitLength() <= 128 ? number.toString() : "a number of " + number.bitLength() + " bits";
    }

    public static int sum(IntStream terms) {
        return terms.collect(ExactSum::new, ExactSum::add, ExactSum::addAll).toInt();
    }

    public static long sum(LongStream terms) {
        return terms.collect(ExactSum::new, ExactSum::add, ExactSum::addAll).toLong();
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> term) {
        return Collector.<T, ExactSum, Integer>of(
                ExactSum::new, (sum, item) -> sum.add(term.applyAsInt(item)), ExactSum::addAll, ExactSum::toInt);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> term) {
        return Collector.<T, ExactSum, Long>of(
                ExactSum::new, (sum, item) -> sum.add(term.applyAsLong(item)), ExactSum::addAll, ExactSum::toLong);
    }

    public static int addAndGet(AtomicInteger total, int term) {
        return total.accumulateAndGet(term, Exact::add);
    }

    public static long addAndGet(AtomicLong total, long term) {
        return total.accumulateAndGet(term, Exact::add);
    }

    public static int getAndAdd(AtomicInteger total, int term) {
        return total.getAndAccumulate(term, Exact::add);
    }

    public static long getAndAdd(AtomicLong total, long term) {
        return total.getAndAccumulate(term, Exact::add);
    }

    /** Stands at the start of a {@code catch}. Java's operators never throw an overflow, so it was not written for one. */
    public static void rethrowOverflow(Throwable caught) {
        if (caught instanceof Overflow overflow) {
            throw overflow;
        }
    }
}

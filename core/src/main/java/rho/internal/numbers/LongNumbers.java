package rho.internal.numbers;

import java.math.BigInteger;

/** Remainders by a modulus that is small enough for the sum of two to fit a long. This is the fast form. */
final class LongNumbers implements Numbers {
    static final int MODULUS_BITS = 62;

    private static final long LOW_HALF = 0xFFFF_FFFFL;

    private final long[] numbers;
    private final long modulus;

    LongNumbers(int size, long modulus) {
        this.numbers = new long[size];
        this.modulus = modulus;
    }

    @Override
    public LongNumbers zeros(int size) {
        return new LongNumbers(size, modulus);
    }

    @Override
    public int size() {
        return numbers.length;
    }

    @Override
    public BigInteger get(int index) {
        return BigInteger.valueOf(numbers[index]);
    }

    @Override
    public void set(int index, BigInteger number) {
        numbers[index] = reduced(number).longValue();
    }

    private BigInteger reduced(BigInteger number) {
        return number.mod(BigInteger.valueOf(modulus));
    }

    /** Reduces a number below twice the modulus, without a branch. */
    private long reducedOnce(long number) {
        long less = number - modulus;
        return less + (less >> 63 & modulus);
    }

    /** Shoup's method: with the factor divided by the modulus once, each product's quotient costs no division. */
    @Override
    public void addScaled(int from, Numbers other, int length, BigInteger factor) {
        long[] others = ((LongNumbers) other).numbers;
        long times = reduced(factor).longValue();
        long ratio = BigInteger.valueOf(times)
                .shiftLeft(63)
                .divide(BigInteger.valueOf(modulus))
                .longValue();
        for (int i = 0; i < length; i++) {
            long quotient = Math.multiplyHigh(2 * others[i], ratio);
            numbers[from + i] = reducedOnce(numbers[from + i] + reducedOnce(others[i] * times - quotient * modulus));
        }
    }

    /** The products have 128 bits. Each quarter is summed alone, so that nothing is carried until the end. */
    @Override
    public BigInteger dot(int from, Numbers other, int length) {
        long[] others = ((LongNumbers) other).numbers;
        long[] quarters = new long[4];
        for (int i = 0; i < length; i++) {
            long high = Math.multiplyHigh(numbers[from + i], others[i]);
            long low = numbers[from + i] * others[i];
            quarters[0] += high >>> 32;
            quarters[1] += high & LOW_HALF;
            quarters[2] += low >>> 32;
            quarters[3] += low & LOW_HALF;
        }
        BigInteger sum = BigInteger.ZERO;
        for (long quarter : quarters) {
            sum = sum.shiftLeft(32).add(BigInteger.valueOf(quarter));
        }
        return reduced(sum);
    }

    @Override
    public Numbers next(int[][] offspring) {
        LongNumbers next = zeros(size());
        for (int kind = 0; kind < offspring.length; kind++) {
            for (int child : offspring[kind]) {
                next.numbers[child] = reducedOnce(next.numbers[child] + numbers[kind]);
            }
        }
        return next;
    }
}

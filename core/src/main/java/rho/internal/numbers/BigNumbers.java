package rho.internal.numbers;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;

/** Numbers of any size. */
final class BigNumbers implements Numbers {
    private final BigInteger[] numbers;
    private final Optional<BigInteger> modulus;

    BigNumbers(int size, Optional<BigInteger> modulus) {
        this.numbers = new BigInteger[size];
        this.modulus = modulus;
        Arrays.fill(numbers, BigInteger.ZERO);
    }

    @Override
    public BigNumbers zeros(int size) {
        return new BigNumbers(size, modulus);
    }

    @Override
    public int size() {
        return numbers.length;
    }

    @Override
    public BigInteger get(int index) {
        return numbers[index];
    }

    @Override
    public void set(int index, BigInteger number) {
        numbers[index] = reduced(number);
    }

    private BigInteger reduced(BigInteger number) {
        return modulus.isPresent() ? number.mod(modulus.get()) : number;
    }

    @Override
    public void addScaled(int from, Numbers other, int length, BigInteger factor) {
        for (int i = 0; i < length; i++) {
            set(from + i, numbers[from + i].add(other.get(i).multiply(factor)));
        }
    }

    @Override
    public BigInteger dot(int from, Numbers other, int length) {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < length; i++) {
            sum = sum.add(numbers[from + i].multiply(other.get(i)));
        }
        return reduced(sum);
    }

    @Override
    public Numbers next(int[][] offspring) {
        BigNumbers next = zeros(size());
        for (int kind = 0; kind < offspring.length; kind++) {
            for (int child : offspring[kind]) {
                next.set(child, next.numbers[child].add(numbers[kind]));
            }
        }
        return next;
    }
}

package rho.internal.numbers;

import java.math.BigInteger;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A list of whole numbers that only grows at its end, and takes as little room as its numbers allow. */
public final class NumberList extends AbstractList<BigInteger> implements RandomAccess {
    /** Each number has so many shorts, the highest first. Numbers that are all alike need none. */
    private int width;

    private short[] shorts = {};
    private long first;
    private int size;

    /** All the numbers, once one has outgrown a long. */
    private @Nullable List<BigInteger> large;

    public static NumberList copyOf(List<BigInteger> numbers) {
        NumberList copy = new NumberList();
        numbers.forEach(copy::append);
        return copy;
    }

    public void append(BigInteger number) {
        if (large == null && number.bitLength() < Long.SIZE) {
            append(number.longValue());
        } else {
            large = large == null ? new ArrayList<>(this) : large;
            large.add(number);
            size++;
        }
    }

    public void append(long number) {
        first = size == 0 ? number : first;
        if (large != null) {
            large.add(BigInteger.valueOf(number));
        } else if (width > 0 || number != first) {
            makeRoom(Math.max(widthOf(number), widthOf(first)));
            write(shorts, width, size, number);
        }
        size++;
    }

    private static int widthOf(long number) {
        return number == (short) number ? 1 : number == (int) number ? 2 : 4;
    }

    private void makeRoom(int least) {
        if (least > width) {
            short[] wider = new short[(size + 1) * least];
            for (int i = 0; i < size; i++) {
                write(wider, least, i, read(i));
            }
            shorts = wider;
            width = least;
        } else if (shorts.length < (size + 1) * width) {
            shorts = Arrays.copyOf(shorts, (size + 1 + size / 2) * width);
        }
    }

    private static void write(short[] shorts, int width, int index, long number) {
        for (int i = 0; i < width; i++) {
            shorts[index * width + i] = (short) (number >> (Short.SIZE * (width - 1 - i)));
        }
    }

    private long read(int index) {
        long number = width == 0 ? first : shorts[index * width];
        for (int i = 1; i < width; i++) {
            number = number << Short.SIZE | Short.toUnsignedLong(shorts[index * width + i]);
        }
        return number;
    }

    @Override
    public BigInteger get(int index) {
        Objects.checkIndex(index, size);
        return large == null ? BigInteger.valueOf(read(index)) : large.get(index);
    }

    @Override
    public int size() {
        return size;
    }

    /** The room that the numbers take, as long as each fits a long. */
    public long bytes() {
        return (long) shorts.length * Short.BYTES;
    }
}

package rho.internal.purity;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rho.grid.Grid;
import rho.spi.Longs;

/** The objects that are nothing but a row of whole numbers: a number, a character, an array of those, a text or a grid. */
final class Numerals {
    private Numerals() {}

    /** How many numbers an object is, or -1 if it is something else. */
    static int count(@Nullable Object object) {
        if (object instanceof Integer
                || object instanceof Long
                || object instanceof Character
                || object instanceof Boolean
                || object instanceof Short
                || object instanceof Byte) {
            return 1;
        } else if (object instanceof BigInteger number) {
            return number.bitLength() < Long.SIZE ? 1 : -1;
        } else if (object instanceof Longs longs) {
            return longs.size();
        } else if (object instanceof String || object instanceof StringBuilder) {
            return ((CharSequence) object).length();
        } else if (object instanceof Grid grid) {
            return grid.unbounded() || grid.partial() || (long) grid.width() * grid.height() > Arrangement.MOST_NUMBERS
                    ? -1
                    : grid.width() * grid.height();
        }
        return object == null
                        || !Contents.isPrimitiveArray(object)
                        || object instanceof double[]
                        || object instanceof float[]
                ? -1
                : Array.getLength(object);
    }

    /** Whether an object of as many numbers has them where a sample has. */
    static boolean isLike(Object sample, @Nullable Object object) {
        return object != null
                && (sample instanceof Grid grid
                        ? object instanceof Grid other && other.width() == grid.width()
                        : object.getClass() == sample.getClass());
    }

    static long get(Object object, int index) {
        if (object instanceof Number number) {
            return number.longValue();
        } else if (object instanceof int[] numbers) {
            return numbers[index];
        } else if (object instanceof long[] numbers) {
            return numbers[index];
        } else if (object instanceof char[] letters) {
            return letters[index];
        } else if (object instanceof Longs longs) {
            return longs.get(index);
        } else if (object instanceof CharSequence text) {
            return text.charAt(index);
        } else if (object instanceof Grid grid) {
            return grid.get(index % grid.width(), index / grid.width());
        } else if (object instanceof Character letter) {
            return letter;
        }
        return object instanceof Boolean flag ? (flag ? 1 : 0) : get(Array.get(object, index), 0);
    }

    /** An object like a sample, with other numbers. Throws {@link ArithmeticException} if one does not fit its type. */
    @SuppressWarnings("UnnecessaryStringBuilder") // The puzzle expects one.
    static Object with(Object sample, List<BigInteger> numbers) {
        if (sample instanceof Longs) {
            return Longs.generate(numbers.size(), i -> numbers.get(i).longValueExact());
        } else if (sample instanceof CharSequence text) {
            String made = new String((char[]) with(text.toString().toCharArray(), numbers));
            return sample instanceof String ? made : new StringBuilder(made);
        } else if (sample instanceof Grid grid) {
            return grid.map((x, y, tile) -> numbers.get(y * grid.width() + x).intValueExact());
        } else if (sample.getClass().isArray()) {
            Object array = Array.newInstance(sample.getClass().getComponentType(), numbers.size());
            for (int i = 0; i < numbers.size(); i++) {
                Array.set(array, i, one(Array.get(sample, i), numbers.get(i)));
            }
            return array;
        }
        return one(sample, numbers.get(0));
    }

    private static Object one(Object sample, BigInteger number) {
        if (sample instanceof BigInteger) {
            return number;
        }
        long whole = number.longValueExact();
        Object narrowed = narrowed(sample, whole);
        if (get(narrowed, 0) != whole) {
            throw new ArithmeticException(number + " is no " + sample.getClass().getSimpleName());
        }
        return narrowed;
    }

    private static Object narrowed(Object sample, long number) {
        if (sample instanceof Integer) {
            return (int) number;
        } else if (sample instanceof Short) {
            return (short) number;
        } else if (sample instanceof Byte) {
            return (byte) number;
        } else if (sample instanceof Character) {
            return (char) number;
        }
        return sample instanceof Boolean ? (Object) (number != 0) : (Object) number;
    }
}

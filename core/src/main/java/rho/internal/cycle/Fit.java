package rho.internal.cycle;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import rho.spi.Lap;

/**
 * Values that are a polynomial in the laps. Each place in the lap has a polynomial of its own, which is given by its
 * values in the first laps.
 *
 * @param values those of {@code degree + 1} laps from the lap's start
 */
record Fit(Lap lap, int degree, List<BigInteger> values) {
    static Fit through(Lap lap, int degree, LongFunction<BigInteger> valueAt) {
        long end = lap.start() + (degree + 1) * lap.period();
        return new Fit(
                lap,
                degree,
                LongStream.range(lap.start(), end).mapToObj(valueAt).toList());
    }

    /** The value at a step of the first lap, and then its first, second and further differences from lap to lap. */
    BigInteger[] differences(long from) {
        BigInteger[] row = new BigInteger[degree + 1];
        Arrays.setAll(row, laps -> values.get(Math.toIntExact(from - lap.start() + laps * lap.period())));
        for (int order = 1; order <= degree; order++) {
            for (int i = degree; i >= order; i--) {
                row[i] = row[i].subtract(row[i - 1]);
            }
        }
        return row;
    }

    /** Newton's formula: the sum of each difference times "laps choose its order". It holds backward too. */
    BigInteger after(long from, BigInteger laps) {
        BigInteger[] differences = differences(from);
        BigInteger sum = differences[0];
        BigInteger choose = BigInteger.ONE;
        for (int order = 1; order <= degree; order++) {
            choose = choose.multiply(laps.subtract(BigInteger.valueOf(order - 1)))
                    .divide(BigInteger.valueOf(order));
            sum = sum.add(differences[order].multiply(choose));
        }
        return sum;
    }

    BigInteger at(long step) {
        long past = step - lap.start();
        return after(
                lap.start() + Math.floorMod(past, lap.period()), BigInteger.valueOf(Math.floorDiv(past, lap.period())));
    }

    /** What every lap adds, if that is the same at each place in it and in each lap. */
    Optional<BigInteger> gain() {
        BigInteger gain = differences(lap.start())[1];
        boolean steady = degree == 1
                && LongStream.range(lap.start(), lap.start() + lap.period())
                        .allMatch(step -> differences(step)[1].equals(gain));
        return steady ? Optional.of(gain) : Optional.empty();
    }
}

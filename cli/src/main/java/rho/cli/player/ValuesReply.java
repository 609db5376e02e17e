package rho.cli.player;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import rho.cli.report.Json;
import rho.engine.Answer;
import rho.engine.Simulation;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.Steps;

/** The values of a range of steps, ready to plot. They may be far too large for the doubles that a browser has. */
final class ValuesReply {
    /** Values that only grow, and by more than this factor, would lie flat on a linear scale but for the last few. */
    private static final BigInteger STEEP = BigInteger.valueOf(1_000_000);

    private ValuesReply() {}

    static Reply of(Simulation simulation, Steps range) {
        List<BigInteger> values = new ArrayList<>();
        boolean observed = false;
        for (int i = 0; i < range.count().intValueExact(); i++) {
            Answer answer = simulation.value(range.first().add(BigInteger.valueOf(i)));
            observed |= answer.evidence() == Evidence.OBSERVED;
            values.add(number(answer));
        }
        return plot(values, observed);
    }

    private static BigInteger number(Answer answer) {
        try {
            return answer.value() instanceof BigInteger number ? number : new BigInteger(answer.text());
        } catch (NumberFormatException e) {
            throw new InputException("the value is not a whole number, so it cannot be plotted");
        }
    }

    private static Reply plot(List<BigInteger> values, boolean observed) {
        BigInteger least = Collections.min(values);
        BigInteger most = Collections.max(values);
        boolean steep = least.signum() > 0 && most.compareTo(least.multiply(STEEP)) > 0 && neverFall(values);
        // Differences from the first value are ones that a double still tells apart at step 10^100.
        double[] series = values.stream()
                .mapToDouble(value -> value.subtract(values.get(0)).doubleValue())
                .toArray();
        ToDoubleFunction<BigInteger> height = steep ? logarithmic(least, most) : linear(least, most);
        return Reply.of(new Json()
                .numbers("series", series)
                .numbers("heights", values.stream().mapToDouble(height).toArray())
                .flag("logarithmic", steep)
                .text("least", least)
                .text("most", most)
                .flag("observed", observed));
    }

    private static boolean neverFall(List<BigInteger> values) {
        return IntStream.range(1, values.size()).allMatch(i -> values.get(i - 1).compareTo(values.get(i)) <= 0);
    }

    private static ToDoubleFunction<BigInteger> linear(BigInteger least, BigInteger most) {
        BigInteger span = most.subtract(least).max(BigInteger.ONE);
        int excess = excessBits(span);
        double whole = span.shiftRight(excess).doubleValue();
        return value -> value.subtract(least).shiftRight(excess).doubleValue() / whole;
    }

    private static ToDoubleFunction<BigInteger> logarithmic(BigInteger least, BigInteger most) {
        return value -> (log(value) - log(least)) / (log(most) - log(least));
    }

    private static double log(BigInteger number) {
        int excess = excessBits(number);
        return Math.log(number.shiftRight(excess).doubleValue()) + excess * Math.log(2);
    }

    /** How many low bits to drop, so that a double holds the rest. */
    private static int excessBits(BigInteger number) {
        return Math.max(0, number.bitLength() - Long.SIZE);
    }
}

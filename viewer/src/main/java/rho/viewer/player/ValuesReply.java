package rho.viewer.player;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import rho.engine.Answer;
import rho.engine.Simulation;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.Steps;
import rho.viewer.image.Scale;
import rho.viewer.json.Json;

/** The values of a range of steps, ready to plot. They may be far too large for the doubles that a browser has. */
final class ValuesReply {
    private final List<BigInteger> values = new ArrayList<>();
    private boolean observed;
    private boolean plottable = true;

    static Reply of(Simulation simulation, Steps range) {
        ValuesReply values = new ValuesReply();
        for (int i = 0; i < range.count().intValueExact() && values.plottable; i++) {
            values.add(simulation.value(range.first().add(BigInteger.valueOf(i))));
        }
        return values.reply();
    }

    void add(Answer answer) {
        observed |= answer.evidence() == Evidence.OBSERVED;
        try {
            if (plottable) {
                values.add(answer.value() instanceof BigInteger number ? number : new BigInteger(answer.text()));
            }
        } catch (NumberFormatException e) {
            plottable = false;
        }
    }

    Reply reply() {
        if (!plottable) {
            return Reply.failure(new InputException("the value is not a whole number, so it cannot be plotted"));
        }
        Scale scale = Scale.of(values);
        // Differences from the first value are ones that a double still tells apart at step 10^100.
        double[] series = values.stream()
                .mapToDouble(value -> value.subtract(values.get(0)).doubleValue())
                .toArray();
        return Reply.of(new Json()
                .numbers("series", series)
                .numbers("heights", values.stream().mapToDouble(scale::place).toArray())
                .flag("logarithmic", scale.logarithmic())
                .text("least", scale.least())
                .text("most", scale.most())
                .flag("observed", observed));
    }
}

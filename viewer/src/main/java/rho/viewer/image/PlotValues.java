package rho.viewer.image;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import rho.engine.Answer;
import rho.engine.Simulation;
import rho.grid.Grid;
import rho.spi.Evidence;
import rho.spi.InputException;

/** The values of a run at some steps, as numbers, and the weakest evidence among them. */
public record PlotValues(List<BigDecimal> numbers, Evidence evidence) {
    /** A longer exponent could make a short text stand for more digits than the heap holds. */
    private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9]++(\\.[0-9]++)?([eE][-+]?[0-9]{1,4})?");

    /** Refuses a value that is no number. */
    public static PlotValues of(Simulation simulation, List<BigInteger> steps) {
        List<BigDecimal> numbers = new ArrayList<>();
        Evidence weakest = Evidence.SIMULATED;
        for (BigInteger step : steps) {
            Answer answer = simulation.value(step);
            numbers.add(number(answer, step));
            weakest = weakest.and(answer.evidence());
        }
        return new PlotValues(numbers, weakest);
    }

    private static BigDecimal number(Answer answer, BigInteger step) {
        if (answer.value() instanceof BigInteger whole) {
            return new BigDecimal(whole);
        }
        if (answer.value() instanceof Grid) {
            throw new InputException("the value is a grid, and only numbers can be plotted: write a .png or a .gif, or"
                    + " give the puzzle a value method that returns a number");
        }
        if (!NUMBER.matcher(answer.text()).matches()) {
            throw new InputException("the value at step " + step + " is not a number, so it cannot be plotted");
        }
        return new BigDecimal(answer.text());
    }
}

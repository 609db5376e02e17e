package rho.cli.command;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.cli.terminal.Progress;
import rho.engine.Answer;
import rho.engine.Simulation;
import rho.grid.Grid;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.RhoException;
import rho.viewer.image.Destination;
import rho.viewer.image.Plot;
import rho.viewer.watchdog.Watchdog;

/** The values of a run, as a plot in an SVG. */
record PlotRendering(Options options, Progress progress, Output output) implements Rendering {
    private static final int MOST_POINTS = 100_000;

    /** A longer exponent could make a short text stand for more digits than the heap holds. */
    private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9]++(\\.[0-9]++)?([eE][-+]?[0-9]{1,4})?");

    private static final Duration LEAST_SEARCH = Duration.ofSeconds(2);

    @Override
    public List<BigInteger> accept(SpacedSteps steps) {
        for (Flag flag : List.of(Flag.SCALE, Flag.FPS)) {
            if (options.has(flag)) {
                throw new InputException("a plot has no frames: leave out " + flag + ", or write a .png or a .gif");
            }
        }
        return steps.atMost(MOST_POINTS, "steps for a plot");
    }

    @Override
    public String write(Simulation simulation, List<BigInteger> steps, Destination file) {
        List<BigDecimal> values = new ArrayList<>();
        Evidence weakest = Evidence.SIMULATED;
        for (BigInteger step : steps) {
            Answer answer = simulation.value(step);
            values.add(number(answer, step));
            weakest = weakest.and(answer.evidence());
        }
        String title = Output.printable(simulation.name()
                + options.one(Flag.QUESTION).map(question -> ", " + question).orElse(""));
        new Plot(title, steps, values, weakest, loop(simulation)).write(file);
        return steps.size() + (steps.size() == 1 ? " value, " : " values, ") + weakest;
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

    /** A run may have no loop, or may fail at a step beyond the plot. Neither keeps the plot from being drawn. */
    private Optional<Cycle> loop(Simulation simulation) {
        Watchdog<Cycle> search = Watchdog.start(simulation::cycle, Optional::empty);
        Optional<Cycle> loop;
        try {
            loop = search.await(searchTime(), () -> false);
        } catch (RhoException e) {
            loop = Optional.empty();
        } finally {
            search.cancel();
        }
        if (loop.isEmpty()) {
            output.note("no lap is marked, as a short search found no loop; 'rho cycle' says more");
        }
        return loop;
    }

    /** A lap within the plot takes a few times as long to find as the values did. Half the time that is left stays free. */
    private Duration searchTime() {
        Duration spent = progress.elapsed();
        return Collections.min(List.of(
                LEAST_SEARCH.plus(spent.multipliedBy(3)),
                options.timeout().minus(spent).dividedBy(2)));
    }
}

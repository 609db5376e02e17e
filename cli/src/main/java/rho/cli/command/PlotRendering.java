package rho.cli.command;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.cli.terminal.Progress;
import rho.engine.Simulation;
import rho.spi.Cycle;
import rho.spi.InputException;
import rho.viewer.image.Destination;
import rho.viewer.image.Plot;
import rho.viewer.image.PlotLoop;
import rho.viewer.image.PlotValues;
import rho.viewer.watchdog.Workers;

/** The values of a run, as a plot in an SVG. */
record PlotRendering(Options options, Progress progress, Output output, Workers workers) implements Rendering {
    private static final int MOST_POINTS = 100_000;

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
        PlotValues values = PlotValues.of(simulation, steps);
        Optional<Cycle> loop = PlotLoop.find(simulation, workers, progress.elapsed(), options.timeout());
        if (loop.isEmpty()) {
            output.note("no lap is marked, as a short search found no loop; 'rho cycle' says more");
        }
        String title = Output.printable(simulation.name()
                + options.one(Flag.QUESTION).map(question -> ", " + question).orElse(""));
        new Plot(title, steps, values.numbers(), values.evidence(), loop).write(file);
        return steps.size() + (steps.size() == 1 ? " value, " : " values, ") + values.evidence();
    }
}

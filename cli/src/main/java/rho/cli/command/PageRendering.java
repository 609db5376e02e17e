package rho.cli.command;

import java.math.BigInteger;
import java.util.List;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.engine.Simulation;
import rho.spi.InputException;
import rho.viewer.image.Destination;
import rho.viewer.player.Recording;
import rho.viewer.watchdog.Workers;

/** The player and some steps of a run, as an HTML file that needs no server. */
record PageRendering(Options options, Workers workers) implements Rendering {
    private static final int MOST_STEPS = 20_000;

    @Override
    public List<BigInteger> accept(SpacedSteps steps) {
        for (Flag flag : List.of(Flag.SCALE, Flag.FPS)) {
            if (options.has(flag)) {
                throw new InputException(
                        "a page has its own zoom and speed: leave out " + flag + ", or write a .png or a .gif");
            }
        }
        return steps.atMost(MOST_STEPS, "steps for a page");
    }

    @Override
    public String write(Simulation simulation, List<BigInteger> steps, Destination file) {
        Recording recording = new Recording(simulation, workers);
        int fitting = recording.addAll(steps);
        if (fitting < steps.size()) {
            throw tooLarge(steps, fitting);
        }
        recording.write(file);
        return "the player with " + steps.size() + (steps.size() == 1 ? " step" : " steps");
    }

    /** Later frames may be larger than those that fit, so the spacing is only one to try. */
    private static InputException tooLarge(List<BigInteger> steps, int fitting) {
        BigInteger span = steps.get(steps.size() - 1).subtract(steps.get(0)).add(BigInteger.ONE);
        return new InputException(
                "too large for a page: the limit is " + Recording.MOST_MEBIBYTES + " MiB, which holds only the first "
                        + fitting + " of these " + steps.size() + " steps; give a shorter range, or try --every "
                        + SpacedSteps.spacingFor(Math.max(1, fitting), span));
    }
}

package rho.cli.command;

import java.math.BigInteger;
import java.nio.file.Files;
import java.util.List;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.engine.Simulation;
import rho.spi.InputException;
import rho.viewer.image.Destination;
import rho.viewer.player.Recording;

/** The player and some steps of a run, as an HTML file that needs no server. */
record PageRendering(Options options) implements Rendering {
    private static final int MOST_STEPS = 20_000;
    private static final int MOST_MEBIBYTES = 32;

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
        Recording recording = new Recording(simulation);
        for (int i = 0; i < steps.size(); i++) {
            recording.add(steps.get(i));
            if (recording.bytes() > MOST_MEBIBYTES << 20) {
                throw tooLarge(steps, i);
            }
        }
        file.write(draft -> Files.writeString(draft, recording.page()));
        return "the player with " + steps.size() + (steps.size() == 1 ? " step" : " steps");
    }

    /** Later frames may be larger than those that fit, so the spacing is only one to try. */
    private static InputException tooLarge(List<BigInteger> steps, int fitting) {
        BigInteger span = steps.get(steps.size() - 1).subtract(steps.get(0)).add(BigInteger.ONE);
        return new InputException(
                "too large for a page: the limit is " + MOST_MEBIBYTES + " MiB, which holds only the first "
                        + fitting + " of these " + steps.size() + " steps; give a shorter range, or try --every "
                        + SpacedSteps.spacingFor(Math.max(1, fitting), span));
    }
}

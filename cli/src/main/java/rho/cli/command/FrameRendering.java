package rho.cli.command;

import java.math.BigInteger;
import java.util.List;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.engine.Simulation;
import rho.grid.Grid;
import rho.spi.InputException;
import rho.viewer.image.Destination;
import rho.viewer.image.ImageFile;
import rho.viewer.image.ImageFile.Form;
import rho.viewer.image.ImageTooLargeException;

/** The frames of a run, as a PNG or a GIF. */
record FrameRendering(Form form, Options options, WindowNote windowNote) implements Rendering {
    private static final int MOST_FRAMES = 20_000;

    /** Each takes a row of pixels at least. */
    private static final int MOST_STACKED = 16_384;

    @Override
    public List<BigInteger> accept(SpacedSteps steps) {
        image();
        if (form == Form.STILL && !steps.count().equals(BigInteger.ONE)) {
            throw new InputException("a PNG holds one step: write a range to a .gif, or add --stack");
        }
        return form == Form.STACK
                ? steps.atMost(MOST_STACKED, "frames for a stack")
                : steps.atMost(MOST_FRAMES, "frames for a GIF");
    }

    @Override
    public void accept(Simulation simulation) {
        simulation.frame(BigInteger.ZERO); // Refuses a puzzle without frames.
    }

    @Override
    public String write(Simulation simulation, List<BigInteger> steps, Destination file) {
        Grid first = simulation.frame(BigInteger.ZERO);
        ImageFile.Written image = draw(simulation, steps, file);
        boolean whole = (first.unbounded() || first.plane().isPresent()) && !windowNote.wasGiven();
        return image.size() + " pixels" + (whole ? ", the whole pattern" : "") + reduction(image);
    }

    private ImageFile.Written draw(Simulation simulation, List<BigInteger> steps, Destination file) {
        try {
            return image().write(file, simulation, steps, windowNote::about);
        } catch (ImageTooLargeException e) {
            String remedy = e.frames() == 1
                    ? "a smaller --scale"
                    : "fewer frames, with --every K" + (e.scale() > 1 ? ", or a smaller --scale" : "");
            throw new InputException(e.getMessage() + "; try " + remedy);
        }
    }

    private ImageFile image() {
        return new ImageFile(
                form,
                options.integer(Flag.SCALE, 1, 1024),
                options.integer(Flag.FPS, 1, 50).orElse(10));
    }

    private static String reduction(ImageFile.Written image) {
        if (image.level() == 0) {
            return "";
        }
        String side = image.level() < 20 ? Integer.toString(1 << image.level()) : "2^" + image.level();
        String pixels = image.scale() == 1 ? "a pixel stands" : image.scale() + "x" + image.scale() + " pixels stand";
        return "; " + pixels + " for " + side + " x " + side + " cells";
    }
}

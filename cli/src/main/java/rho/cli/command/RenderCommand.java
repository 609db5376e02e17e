package rho.cli.command;

import com.google.inject.Inject;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import rho.cli.image.Destination;
import rho.cli.image.ImageFile;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.cli.terminal.Syntax;
import rho.engine.Simulation;
import rho.grid.Size;
import rho.spi.InputException;
import rho.spi.Steps;

/** {@code rho render}: a PNG of one step, or a GIF of a range. */
record RenderCommand(Options options, ChosenPuzzle puzzle, InputFiles inputs, Output output, WindowNote windowNote)
        implements Command {
    static final Syntax SYNTAX = new Syntax(
            "render",
            "PUZZLE [FILE]",
            "Draw --steps as a PNG or a GIF, in the file -o",
            Flag.STEPS,
            Flag.OUTPUT,
            Flag.SCALE,
            Flag.FPS,
            Flag.PARAM,
            Flag.EXAMPLE,
            Flag.TEXT,
            Flag.QUESTION);

    @Inject
    RenderCommand {}

    @Override
    public Status run() {
        if (!options.has(Flag.STEPS) || !options.has(Flag.OUTPUT)) {
            throw new InputException("give both --steps N and -o OUT.png, or both --steps A..B and -o OUT.gif");
        }
        AskedSteps steps = AskedSteps.parse(options.one(Flag.STEPS).orElseThrow());
        Path file = Path.of(options.one(Flag.OUTPUT).orElseThrow());
        image(file, steps.shortest()); // Refuses a wrong option before the puzzle loads.
        Simulation simulation = puzzle.start();
        boolean endless = simulation.frame(BigInteger.ZERO).unbounded();
        Size size = image(file, steps.in(simulation)).write(step -> windowNote.about(simulation.frame(step)));
        boolean whole = endless && !windowNote.wasGiven();
        output.aside("(wrote " + file + ", " + size + " pixels" + (whole ? ", the whole pattern)" : ")"));
        return Status.ANSWERED;
    }

    private ImageFile image(Path file, Steps steps) {
        List<Path> sources = new ArrayList<>(inputs.named());
        sources.add(Path.of("/dev/stdin"));
        return new ImageFile(
                new Destination(file, sources),
                steps,
                options.integer(Flag.SCALE, 1, 1024),
                options.integer(Flag.FPS, 1, 50).orElse(10));
    }
}

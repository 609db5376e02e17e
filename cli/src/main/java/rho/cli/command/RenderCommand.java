package rho.cli.command;

import com.google.inject.Inject;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.cli.terminal.Progress;
import rho.cli.terminal.Syntax;
import rho.engine.Simulation;
import rho.spi.InputException;
import rho.viewer.image.Destination;
import rho.viewer.image.ImageFile.Form;
import rho.viewer.watchdog.Workers;

/** {@code rho render}: writes some steps to a file, whose name says which kind of {@link Rendering} it is. */
record RenderCommand(
        Options options,
        ChosenPuzzle puzzle,
        InputFiles inputs,
        Output output,
        Progress progress,
        WindowNote windowNote,
        Workers workers)
        implements Command {
    static final Syntax SYNTAX = new Syntax(
            "render",
            "PUZZLE [FILE]",
            "Draw --steps as a PNG, a GIF, a plot or a page, in the file -o",
            Flag.STEPS,
            Flag.EVERY,
            Flag.OUTPUT,
            Flag.STACK,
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
        AskedSteps asked = AskedSteps.parse(options.one(Flag.STEPS).orElseThrow());
        BigInteger every = options.every();
        Destination file = destination();
        Rendering rendering = renderingFor(file.toString());
        rendering.accept(new SpacedSteps(asked.shortest(), every)); // Refuses a wrong option before the puzzle loads.
        Simulation simulation = puzzle.start();
        rendering.accept(simulation);
        List<BigInteger> steps = rendering.accept(new SpacedSteps(asked.in(simulation), every));
        output.aside("(wrote " + file + ", " + rendering.write(simulation, steps, file) + ")");
        return Status.ANSWERED;
    }

    private Rendering renderingFor(String name) {
        String ending = name.substring(Math.max(0, name.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
        if (options.has(Flag.STACK) && !ending.equals(".png")) {
            throw new InputException(name + ": --stack draws one image, so the name must end in .png");
        }
        return switch (ending) {
            case ".png" -> new FrameRendering(options.has(Flag.STACK) ? Form.STACK : Form.STILL, options, windowNote);
            case ".gif" -> new FrameRendering(Form.ANIMATION, options, windowNote);
            case ".svg" -> new PlotRendering(options, progress, output, workers);
            case ".html" -> new PageRendering(options, workers);
            default -> throw new InputException(name + ": the name must end in .png, .gif, .svg or .html");
        };
    }

    private Destination destination() {
        List<Path> sources = new ArrayList<>(inputs.named());
        sources.add(Path.of("/dev/stdin"));
        return new Destination(Path.of(options.one(Flag.OUTPUT).orElseThrow()), sources);
    }
}

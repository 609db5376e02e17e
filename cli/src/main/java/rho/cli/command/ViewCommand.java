package rho.cli.command;

import com.google.inject.Inject;
import java.util.List;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Syntax;
import rho.engine.Plugin;
import rho.spi.RhoException;

/** {@code rho view}: serves the player until the program is interrupted. The timeout bounds the start, and then each request. */
record ViewCommand(Options options, ChosenPuzzle puzzle, PlayerWindow window) implements Command {
    static final Syntax SYNTAX = new Syntax(
            "view",
            "PUZZLE [FILE]",
            "Play the puzzle in the browser",
            Flag.PORT,
            Flag.NO_OPEN,
            Flag.PARAM,
            Flag.EXAMPLE,
            Flag.TEXT,
            Flag.QUESTION,
            Flag.DETECTOR,
            Flag.GUESS,
            Flag.WATCH);

    @Inject
    ViewCommand {}

    @Override
    public Status run() {
        window.markOutdated("The save has not loaded yet.");
        try {
            List<String> detectors = puzzle.detectorNames(kind -> kind == Plugin.Kind.FRAME_DETECTOR);
            window.show(puzzle.setup(true), detectors);
        } catch (RhoException e) {
            window.markOutdated("The save did not load:\n" + e.getMessage());
            throw e;
        }
        return Status.ANSWERED;
    }

    @Override
    public void finish() {
        if (!options.has(Flag.WATCH)) {
            window.await();
        }
    }
}

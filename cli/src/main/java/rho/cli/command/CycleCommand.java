package rho.cli.command;

import com.google.inject.Inject;
import java.util.Optional;
import rho.cli.report.Reporter;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Syntax;
import rho.engine.Simulation;
import rho.grid.Grid;
import rho.spi.Cycle;

/** {@code rho cycle}: the loop that a run ends in. Its answer is the period, and its frame the loop's first. */
record CycleCommand(
        Options options, ChosenPuzzle puzzle, Expectations expectations, Reporter reporter, WindowNote windowNote)
        implements Command {
    static final Syntax SYNTAX = new Syntax(
            "cycle",
            "PUZZLE [FILE]",
            "Show where the loop starts, its period and its gain per lap",
            Flag.PARAM,
            Flag.EXAMPLE,
            Flag.TEXT,
            Flag.QUESTION,
            Flag.DETECTOR,
            Flag.FRAME,
            Flag.EXPLAIN,
            Flag.GUESS,
            Flag.STRICT,
            Flag.EXPECT,
            Flag.JSON);

    @Inject
    CycleCommand {}

    @Override
    public Status run() {
        Simulation simulation = puzzle.startForSteps();
        Cycle cycle = simulation.cycle();
        expectations.accept(cycle.period().toString(), cycle.evidence());
        Optional<Grid> frame = options.has(Flag.FRAME)
                ? Optional.of(windowNote.about(simulation.frame(cycle.start())))
                : Optional.empty();
        reporter.cycle(simulation.name(), cycle, simulation.cycleProof(), frame);
        return expectations.status();
    }
}

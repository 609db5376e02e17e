package rho.cli.command;

import com.google.inject.Inject;
import java.util.List;
import rho.cli.report.Reporter;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Progress;
import rho.cli.terminal.Syntax;
import rho.engine.DetectorCheck;
import rho.engine.Plugin;
import rho.spi.InputException;
import rho.spi.Problem;

/** {@code rho check}: a puzzle's examples, and the mistakes that the authors of puzzles and detectors make. */
record CheckCommand(Options options, ChosenPuzzle puzzle, Reporter reporter, Progress progress) implements Command {
    static final Syntax SYNTAX = new Syntax(
            "check",
            "PLUGIN [FILE]",
            "Look for the usual mistakes in a puzzle or a detector",
            Flag.PARAM,
            Flag.EXAMPLE,
            Flag.TEXT,
            Flag.QUESTION,
            Flag.WATCH,
            Flag.JSON);

    @Inject
    CheckCommand {}

    @Override
    public Status run() {
        Plugin plugin = puzzle.plugins().plugin(options.operand(0));
        List<Problem> problems =
                plugin.kind() == Plugin.Kind.PUZZLE ? puzzle.setup(false).check() : check(plugin);
        reporter.problems(problems);
        return problems.isEmpty() ? Status.ANSWERED : Status.NO_ANSWER;
    }

    private List<Problem> check(Plugin detector) {
        if (!options.operand(1).isEmpty()
                || options.has(Flag.EXAMPLE)
                || options.has(Flag.TEXT)
                || options.has(Flag.QUESTION)) {
            throw new InputException(detector + " is a " + detector.kind()
                    + ", and is checked on runs that rho makes up: give no file, --text, --example or --question");
        }
        DetectorCheck check = DetectorCheck.of(detector).timeout(options.timeout());
        options.params().forEach(check::set);
        progress.restart(Progress.Phase.RUNNING);
        return check.problems();
    }
}

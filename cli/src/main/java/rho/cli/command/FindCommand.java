package rho.cli.command;

import com.google.inject.Inject;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import rho.cli.report.Candidates;
import rho.cli.report.Reporter;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Syntax;
import rho.engine.Simulation;
import rho.spi.Evidence;
import rho.spi.NoAnswerException;
import rho.spi.Remedy;
import rho.spi.Search;
import rho.spi.Steps;

/** {@code rho find}: the step of a picture, and the picture. */
record FindCommand(
        Options options, ChosenPuzzle puzzle, Expectations expectations, Reporter reporter, WindowNote windowNote)
        implements Command {
    static final Syntax SYNTAX = new Syntax(
            "find",
            "PUZZLE [FILE]",
            "Find the step at which a picture appears",
            Flag.STEPS,
            Flag.TOP,
            Flag.PARAM,
            Flag.EXAMPLE,
            Flag.TEXT,
            Flag.QUESTION,
            Flag.DETECTOR,
            Flag.FRAME,
            Flag.STRICT,
            Flag.EXPECT,
            Flag.JSON);

    private static final int DEFAULT_CANDIDATES = 3;

    @Inject
    FindCommand {}

    @Override
    public Status run() {
        Optional<Steps> range = options.one(Flag.STEPS).map(Steps::parseRange);
        int top = options.integer(Flag.TOP, 1, 10_000).orElse(DEFAULT_CANDIDATES);
        Simulation simulation = puzzle.startForPictures();
        Search search = range.isPresent() ? simulation.find(range.get(), top) : findInWholeRun(simulation, top);
        if (search.hits().isEmpty()) {
            reporter.search(simulation.name(), search, Optional.empty());
            String candidates = search.candidates().isEmpty()
                    ? "it gave no frame a score"
                    : "the best candidates:\n" + String.join("\n", Candidates.lines(search));
            throw new NoAnswerException(
                    "no frame stands clear of the rest under the detector " + search.detector() + "; " + candidates);
        }
        BigInteger step = search.hits().get(0).step();
        expectations.accept(step.toString(), Evidence.OBSERVED);
        reporter.search(simulation.name(), search, Optional.of(windowNote.about(simulation.frame(step))));
        return expectations.status();
    }

    /** A search that needs a range has no hit either, and a script that reads the JSON is told so. */
    private Search findInWholeRun(Simulation simulation, int top) {
        try {
            return simulation.find(top);
        } catch (NoAnswerException e) {
            if (e.remedies().contains(Remedy.GIVE_RANGE)) {
                simulation.restartTimeout();
                String detector = simulation
                        .find(new Steps(BigInteger.ZERO, BigInteger.ZERO), 1)
                        .detector();
                reporter.search(simulation.name(), new Search(detector, List.of(), List.of()), Optional.empty());
            }
            throw e;
        }
    }
}

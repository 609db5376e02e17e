package rho.cli.report;

import java.util.List;
import java.util.Optional;
import rho.engine.Description;
import rho.engine.LoadFailure;
import rho.engine.Plugin;
import rho.engine.Proof;
import rho.grid.Grid;
import rho.spi.Cycle;
import rho.spi.Problem;
import rho.spi.Search;

/** Prints the result of one run of a command, as text or as JSON. */
public interface Reporter extends AnswerReporter {
    /** A plugin in a list, with the line that it says about itself. */
    record Listed(Plugin plugin, String about) {}

    void plugins(List<Listed> puzzles, List<Listed> detectors, List<LoadFailure> failures);

    void description(Plugin plugin, Description description);

    void cycle(String puzzle, Cycle cycle, Proof proof, Optional<Grid> frame);

    /** The picture is the frame of the first hit. */
    void search(String puzzle, Search search, Optional<Grid> picture);

    void problems(List<Problem> problems);
}

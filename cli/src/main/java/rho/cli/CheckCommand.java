package rho.cli;

import com.google.inject.Inject;
import java.util.List;
import rho.engine.Problem;

/** {@code rho check}: a puzzle's examples, and the mistakes that authors make. */
final class CheckCommand implements Command {
    private final Options options;
    private final Setups setups;
    private final Output output;

    @Inject
    CheckCommand(Options options, Setups setups, Output output) {
        this.options = options;
        this.setups = setups;
        this.output = output;
    }

    @Override
    public int run() {
        List<Problem> problems = setups.prepare(false).check();
        if (options.has(Flag.JSON)) {
            output.json()
                    .add(json -> {
                        json.writeArrayFieldStart("problems");
                        for (Problem problem : problems) {
                            json.writeStartObject();
                            json.writeStringField("fault", problem.fault());
                            json.writeStringField("mend", problem.mend());
                            json.writeEndObject();
                        }
                    })
                    .close();
        } else if (problems.isEmpty()) {
            output.line("no problems found");
        } else {
            problems.forEach(problem -> output.line(problem.toString()));
        }
        return problems.isEmpty() ? Cli.ANSWERED : Cli.NO_ANSWER;
    }
}

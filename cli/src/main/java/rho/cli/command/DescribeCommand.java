package rho.cli.command;

import com.google.inject.Inject;
import com.google.inject.Provider;
import rho.cli.report.Reporter;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Syntax;
import rho.engine.Description;
import rho.engine.Plugin;
import rho.engine.Rho;
import rho.spi.RhoException;

/** {@code rho describe}: what one plugin declares. */
record DescribeCommand(Options options, Provider<Rho> catalogue, Reporter reporter) implements Command {
    static final Syntax SYNTAX = new Syntax(
            "describe", "NAME", "Show a plugin's input format, parameters, questions and examples", Flag.JSON);

    @Inject
    DescribeCommand {}

    @Override
    public Status run() {
        Rho rho = PluginWiring.load(catalogue);
        Plugin plugin = rho.plugin(options.operand(0));
        Description declared = plugin.describe();
        reporter.description(
                plugin,
                new Description(
                        declared.about(),
                        declared.input(),
                        modelOf(declared, rho),
                        declared.params(),
                        declared.questions(),
                        declared.examples(),
                        declared.moves()));
        return Status.ANSWERED;
    }

    /** A puzzle makes its model after it has parsed an input, so the model has a name only if an example parses. */
    private String modelOf(Description declared, Rho rho) {
        try {
            return declared.structure().equals("model")
                    ? rho.puzzle(options.operand(0)).example().start().model()
                    : declared.structure();
        } catch (RhoException e) {
            return declared.structure();
        }
    }
}

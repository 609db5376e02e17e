package rho.cli.command;

import com.google.inject.Inject;
import rho.cli.report.Reporter;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Syntax;
import rho.engine.Plugin;

/** {@code rho describe}: what one plugin declares. */
record DescribeCommand(Options options, PluginLoader plugins, Reporter reporter) implements Command {
    static final Syntax SYNTAX = new Syntax(
            "describe", "NAME", "Show a plugin's input format, parameters, questions and examples", Flag.JSON);

    @Inject
    DescribeCommand {}

    @Override
    public Status run() {
        Plugin plugin = plugins.load().plugin(options.operand(0));
        reporter.description(plugin, plugin.describe());
        return Status.ANSWERED;
    }
}

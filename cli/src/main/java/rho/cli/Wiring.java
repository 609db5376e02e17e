package rho.cli;

import com.google.inject.AbstractModule;
import com.google.inject.Provider;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import rho.cli.command.Command;
import rho.cli.command.Commands;
import rho.cli.command.PluginWiring;
import rho.cli.report.AnswerReporter;
import rho.cli.report.CsvReporter;
import rho.cli.report.JsonReporter;
import rho.cli.report.Reporter;
import rho.cli.report.TextReporter;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Host;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.viewer.watchdog.Patience;
import rho.viewer.watchdog.Workers;

/** Binds the process, the parsed arguments, and what follows from them: the command, its plugins and its reporter. */
final class Wiring extends AbstractModule {
    private final Host host;
    private final Options options;

    Wiring(Host host, Options options) {
        this.host = host;
        this.options = options;
    }

    @Override
    protected void configure() {
        bind(Host.class).toInstance(host);
        bind(Options.class).toInstance(options);
        bind(Patience.class).toInstance(Patience.USUAL);
        bind(Command.class).to(Commands.of(options.command()));
        install(new PluginWiring());
    }

    @Provides
    @Singleton
    Workers workers(Patience patience) {
        return new Workers(patience);
    }

    @Provides
    Reporter reporter(Output output) {
        return options.has(Flag.JSON) ? new JsonReporter(options, output) : new TextReporter(options, output);
    }

    @Provides
    AnswerReporter answerReporter(Output output, Provider<Reporter> reporter) {
        return options.has(Flag.CSV) ? new CsvReporter(options, output) : reporter.get();
    }
}

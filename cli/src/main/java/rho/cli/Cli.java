package rho.cli;

import com.google.inject.Guice;
import com.google.inject.Module;
import java.util.Optional;
import java.util.function.BiFunction;
import rho.cli.command.Commands;
import rho.cli.report.Failures;
import rho.cli.report.Status;
import rho.cli.terminal.Grammar;
import rho.cli.terminal.Host;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;

/** Arguments in, exit status out. It parses them, builds the injector for what they ask, and runs that. */
record Cli(Host host, BiFunction<Host, Options, Module> wiring) {
    Cli(Host host) {
        this(host, Wiring::new);
    }

    int run(String... args) {
        Output output = Output.outsideRuns(host);
        Optional<Options> options = Optional.empty();
        try {
            options = new Grammar(Commands.syntaxes(), output::line).parse(args);
            if (options.isEmpty()) {
                return Status.ANSWERED.code();
            }
            WarmUp.finish();
            return Guice.createInjector(wiring.apply(host, options.get()))
                    .getInstance(Runner.class)
                    .run()
                    .code();
        } catch (RuntimeException | Error e) {
            return Failures.report(e, options, output).code();
        }
    }
}

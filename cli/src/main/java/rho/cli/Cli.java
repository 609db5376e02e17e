package rho.cli;

import com.google.inject.Guice;
import com.google.inject.Inject;
import com.google.inject.Module;
import com.google.inject.Provider;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import rho.cli.command.Command;
import rho.cli.report.Failures;
import rho.cli.report.Status;
import rho.cli.terminal.Grammar;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.cli.terminal.Syntax;

/** Arguments in, exit status out. */
final class Cli {
    private final Map<Syntax, Provider<Command>> commands;
    private final ParsedOptions parsed;
    private final Provider<Runner> runner;
    private final Output output;

    @Inject
    Cli(Map<Syntax, Provider<Command>> commands, ParsedOptions parsed, Provider<Runner> runner, Output output) {
        this.commands = commands;
        this.parsed = parsed;
        this.runner = runner;
        this.output = output;
    }

    static int run(Module wiring, String... args) {
        return Guice.createInjector(wiring).getInstance(Cli.class).run(args).code();
    }

    private Status run(String[] args) {
        Optional<Options> options = Optional.empty();
        try {
            WarmUp.await();
            options = new Grammar(commands.keySet(), output::line).parse(args);
            if (options.isEmpty()) {
                return Status.ANSWERED;
            }
            parsed.set(options.get());
            return runner.get()
                    .run(Objects.requireNonNull(commands.get(options.get().command())));
        } catch (RuntimeException | Error e) {
            return Failures.report(e, options, output);
        }
    }
}

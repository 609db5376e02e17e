package rho.cli.terminal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import rho.spi.InputException;

/** Parses the arguments. Only the invoked command's model is built, and without annotations: both shorten the start. */
public final class Grammar {
    private static final List<Flag> COMMON = List.of(Flag.PLUGINS, Flag.TIMEOUT, Flag.DEBUG, Flag.HELP);

    private final Collection<Syntax> commands;
    private final Consumer<String> help;

    /** Takes the commands, and what prints the help. */
    public Grammar(Collection<Syntax> commands, Consumer<String> help) {
        this.commands = commands;
        this.help = help;
    }

    /** Returns nothing if the arguments asked for help or the version, which has then been printed. */
    public Optional<Options> parse(String... args) {
        List<String> rest = new ArrayList<>(List.of(args));
        int at = commandIndex(rest);
        if (at >= 0 && rest.get(at).equals("help")) {
            rest.set(at, "--help");
            at = commandIndex(rest);
        }
        if (at < 0) {
            withoutCommand(rest);
            return Optional.empty();
        }
        Syntax command = command(rest.remove(at));
        // A bare --example must not take the next word for its name.
        rest.replaceAll(arg -> arg.equals("--example") ? "--example=" : arg);
        CommandLine parser = new CommandLine(spec(command))
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setPosixClusteredShortOptionsAllowed(true);
        try {
            ParseResult result = parser.parseArgs(rest.toArray(new String[0]));
            if (result.isUsageHelpRequested()) {
                help.accept(parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
                return Optional.empty();
            }
            return Optional.of(new Options(command, result));
        } catch (ParameterException e) {
            throw new InputException(explain(e, "'rho " + command + " --help' shows the usage"));
        }
    }

    /** The command is the first word that is neither an option nor the value of a common one. */
    private static int commandIndex(List<String> args) {
        for (int i = 0; i < args.size(); i++) {
            if (!args.get(i).startsWith("-")) {
                return i;
            }
            i += args.get(i).equals("--plugins") || args.get(i).equals("--timeout") ? 1 : 0;
        }
        return -1;
    }

    private void withoutCommand(List<String> args) {
        if (args.contains("--version") || args.contains("-V")) {
            help.accept("rho "
                    + Objects.requireNonNullElse(Grammar.class.getPackage().getImplementationVersion(), "unpackaged"));
        } else if (args.contains("--help") || args.contains("-h")) {
            help.accept("rho gives the state of a step puzzle at step N, its loop, and the step of its picture.\n");
            for (Syntax command : commands) {
                help.accept(String.format(
                        Locale.ROOT, "  rho %-25s %s", command + " " + command.operands(), command.summary()));
            }
            help.accept("""

                    PUZZLE and PLUGIN are a name, a .java file or a jar. FILE is a path, or - or nothing for a pipe.
                    'rho COMMAND --help' shows a command's options, and 'rho --version' the version.
                    Exit status: 0 answered, 1 no answer, 2 bad usage or input, 3 a plugin failed.

                    Try: rho run tetris --example""");
        } else {
            throw new InputException("a command is missing: try 'rho run tetris --example', or 'rho --help'");
        }
    }

    private Syntax command(String word) {
        for (Syntax command : commands) {
            if (command.toString().equals(word)) {
                return command;
            }
        }
        CommandSpec all = CommandSpec.create();
        for (Syntax command : commands) {
            all.addSubcommand(command.toString(), CommandSpec.create());
        }
        throw new InputException("no command is named '" + word + "': "
                + advice(
                        new UnmatchedArgumentException(new CommandLine(all), List.of(word)),
                        "'rho --help' lists them"));
    }

    private static CommandSpec spec(Syntax command) {
        CommandSpec spec = CommandSpec.create().name("rho " + command);
        spec.usageMessage()
                .customSynopsis("rho " + command + " " + command.operands() + " [OPTIONS]")
                .description(command.summary() + ".")
                .sortOptions(false)
                .longOptionsMaxWidth(24)
                .width(100);
        String[] operands = command.operands().isEmpty()
                ? new String[0]
                : command.operands().split(" ", -1);
        for (int i = 0; i < operands.length; i++) {
            boolean required = !operands[i].startsWith("[");
            spec.addPositional(PositionalParamSpec.builder()
                    .index(Integer.toString(i))
                    .paramLabel(operands[i])
                    .type(String.class)
                    .arity(required ? "1" : "0..1")
                    .required(required)
                    .hidden(true)
                    .build());
        }
        for (List<Flag> flags : List.of(command.flags(), COMMON)) {
            for (Flag flag : flags) {
                spec.addOption(flag.spec());
            }
        }
        return spec;
    }

    private static String explain(ParameterException e, String fallback) {
        if (e instanceof UnmatchedArgumentException unmatched) {
            String word = unmatched.getUnmatched().get(0);
            return unmatched.isUnknownOption()
                    ? "this command has no option " + word + ": " + advice(unmatched, fallback)
                    : "one argument too many, '" + word + "': " + fallback;
        }
        String message = String.valueOf(e.getMessage());
        return Character.toLowerCase(message.charAt(0)) + message.substring(1) + "; " + fallback;
    }

    private static String advice(UnmatchedArgumentException e, String fallback) {
        List<String> near = e.getSuggestions();
        return near.isEmpty() ? fallback : "did you mean " + String.join(" or ", near) + "?";
    }
}

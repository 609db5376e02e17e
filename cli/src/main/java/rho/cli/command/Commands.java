package rho.cli.command;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import rho.cli.terminal.Syntax;

/** Each command under its syntax, in the order of the help. A new command is a class, and a line here. */
public final class Commands {
    private static final Map<Syntax, Class<? extends Command>> ALL = new LinkedHashMap<>();

    static {
        ALL.put(ListCommand.SYNTAX, ListCommand.class);
        ALL.put(DescribeCommand.SYNTAX, DescribeCommand.class);
        ALL.put(RunCommand.SYNTAX, RunCommand.class);
        ALL.put(CycleCommand.SYNTAX, CycleCommand.class);
        ALL.put(FindCommand.SYNTAX, FindCommand.class);
        ALL.put(RenderCommand.SYNTAX, RenderCommand.class);
        ALL.put(ViewCommand.SYNTAX, ViewCommand.class);
        ALL.put(NewCommand.SYNTAX, NewCommand.class);
        ALL.put(CheckCommand.SYNTAX, CheckCommand.class);
    }

    private Commands() {}

    public static List<Syntax> syntaxes() {
        return List.copyOf(ALL.keySet());
    }

    public static Class<? extends Command> of(Syntax syntax) {
        return Objects.requireNonNull(ALL.get(syntax));
    }
}

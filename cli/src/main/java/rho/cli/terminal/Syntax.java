package rho.cli.terminal;

import java.util.List;

/**
 * How a command is typed.
 *
 * @param operands their labels, with a space between them; one in brackets is optional
 * @param flags the options that it takes besides those that all commands take
 */
public record Syntax(String name, String operands, String summary, List<Flag> flags) {
    public Syntax(String name, String operands, String summary, Flag... flags) {
        this(name, operands, summary, List.of(flags));
    }

    /** A command is known by its name. Written out, because a record's own methods are slow to start. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Syntax syntax && name.equals(syntax.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}

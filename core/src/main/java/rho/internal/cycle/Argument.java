package rho.internal.cycle;

import java.util.Locale;

/** The kinds of argument that a proof makes. */
public enum Argument {
    STEPS,
    LAP,
    SHIFT,
    WINDOW,
    PARTS,
    POWER,
    JUMP,
    SKIPS,
    HASHLIFE,
    FIRST,
    SUM,
    PICTURE,
    MOVES,
    QUESTION,
    OBSERVATION,
    GUESS,
    ASSUMPTION;

    /** The name that users see. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

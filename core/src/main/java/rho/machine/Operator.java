package rho.machine;

import java.util.OptionalLong;

/** What a {@link Word} is made by. Those after {@link #GREATER} are for rho's own formulas. */
enum Operator {
    CONSTANT,
    REGISTER,
    PLUS,
    MINUS,
    TIMES,
    QUOTIENT,
    REMAINDER,
    AND,
    OR,
    XOR,
    EQUAL,
    GREATER,
    LEAST,
    /** For how many laps a number stays zero, if each lap adds the second operand to it. It fails if there is none. */
    LAPS_WHILE_ZERO,
    LAPS_WHILE_NOT_ZERO,
    LAPS_WHILE_POSITIVE;

    /** As a number of laps, it means for ever. A longer count than a long can hold is given as one less. */
    static final long ALWAYS = Long.MAX_VALUE;

    /** The result, or nothing if it fails, as after an overflow. */
    OptionalLong apply(long left, long right) {
        long[] slots = {left, right};
        return Code.run(new Code.Operation[] {new Code.Operation(this, 0, 0, 1)}, slots)
                ? OptionalLong.of(slots[0])
                : OptionalLong.empty();
    }

    /** A counter that moves away from zero, or steps past it, never hits it. */
    static long lapsWhileNotZero(long value, long gain) {
        if (gain == 0 || (value < 0) == (gain < 0)) {
            return ALWAYS;
        }
        long quotient = value / gain;
        return quotient * gain != value ? ALWAYS : -Math.max(quotient, 1 - ALWAYS);
    }
}

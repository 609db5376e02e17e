package rho.machine;

import java.util.function.UnaryOperator;

/**
 * What an instruction can do. The calls take effect in their order. Unless it jumps, the machine goes on with the next
 * line. Only rho implements this, and it may gain methods.
 *
 * @param <I> an instruction
 */
public interface Cpu<I> {
    /** Returns the number of this instruction's line. */
    int line();

    /** Returns what a register holds now. */
    Word get(int register);

    /** Gives a register a value. */
    void set(int register, Word value);

    /** Goes on so many lines after this one, if a condition is not zero. An instruction may have one jump. */
    void jumpIf(Word condition, Word offset);

    /** Goes on at a line. An instruction may have one jump. */
    void goTo(Word line);

    /** Changes the instruction on a line, if there is such a line. An instruction may do this once. */
    void rewrite(Word line, UnaryOperator<I> change);
}

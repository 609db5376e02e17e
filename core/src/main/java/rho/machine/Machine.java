package rho.machine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rho.grid.Grid;
import rho.spi.Model;
import rho.spi.Run;

/**
 * The state of a register machine: its program, the line that runs next, and its registers of 64 bits. It is an
 * immutable value. Lines and registers are numbered from 0, and a machine whose line is outside its program has halted.
 *
 * @param <I> an instruction, an immutable value whose {@code toString} names it in messages
 */
public final class Machine<I> {
    /** Every long fits in this many characters, so that a frame keeps its size. */
    private static final int FRAME_WIDTH = 28;

    private final List<I> program;
    private final long line;
    private final long[] registers;

    /** Takes an unmodifiable program, and the registers over. */
    Machine(List<I> program, long line, long[] registers) {
        this.program = program;
        this.line = line;
        this.registers = registers;
    }

    /** Returns a machine at line 0, with the first value of each register that it has. */
    public static <I> Machine<I> of(List<? extends I> program, long... registers) {
        return new Machine<>(List.copyOf(program), 0, registers.clone());
    }

    /**
     * Returns the rules of a machine, of which a step is one instruction. An overflow or a division by zero ends the run
     * without an answer.
     *
     * @param meaning tells a {@link Cpu} what an instruction does. It is called when a line is first reached, and not at
     *     every step.
     */
    public static <I> Model<Machine<I>> model(BiConsumer<I, Cpu<I>> meaning) {
        LoopSkipper<I> skipper = new LoopSkipper<>(meaning);
        return Model.skipping(skipper::step, skipper);
    }

    /** Returns the test that a line is the next to run. Given to {@link Run#first}, it lets other loops be skipped. */
    public static Predicate<Machine<?>> at(int line) {
        return new LoopSkipper.AtLine(line);
    }

    /** Returns the program, as it is at this step. */
    public List<I> program() {
        return program;
    }

    /** Returns the line that runs next. */
    public long line() {
        return line;
    }

    /** Returns what a register holds. */
    public long get(int register) {
        return registers[register];
    }

    /** Tells whether the line is outside the program. The machine then stays as it is. */
    public boolean isHalted() {
        return line < 0 || line >= program.size();
    }

    /** Returns the line and the registers as a picture, for the player. Each character of the names stands for a register. */
    public Grid frame(String names) {
        List<String> rows = new ArrayList<>(List.of(place()));
        for (int register = 0; register < registers.length; register++) {
            rows.add((register < names.length() ? names.charAt(register) : ' ') + " " + registers[register]);
        }
        rows.replaceAll(row -> (row + " ".repeat(FRAME_WIDTH))
                .codePoints()
                .limit(FRAME_WIDTH)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString());
        return Grid.of(rows, ' ');
    }

    private String place() {
        return line + " " + (isHalted() ? "halted" : program.get((int) line));
    }

    /** They must not be changed. */
    long[] registers() {
        return registers;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Machine<?> that
                && line == that.line
                && Arrays.equals(registers, that.registers)
                && program.equals(that.program);
    }

    /** Leaves out the program, which seldom changes and is long. */
    @Override
    public int hashCode() {
        return Long.hashCode(hash(line, registers, registers.length));
    }

    static long hash(long line, long[] registers, int count) {
        long hash = line;
        for (int register = 0; register < count; register++) {
            hash = (Long.rotateLeft(hash, 5) + registers[register] + 1) * 0x9E3779B97F4A7C15L;
        }
        return hash;
    }

    @Override
    public String toString() {
        return Arrays.toString(registers) + " at line " + place();
    }
}

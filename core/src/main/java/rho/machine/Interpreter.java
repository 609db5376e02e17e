package rho.machine;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rho.spi.NoAnswerException;
import rho.spi.Shortcut;

/** Runs a program for one skip: many instructions one by one, and its loops at once wherever they allow it. */
final class Interpreter<I> {
    /** A skip ends after this many jumps back, or at most twice as many, so that rho can keep the state and look for a loop. */
    private static final int JUMPS = 1 << 16;

    /**
     * It then ends at a state whose hash has so many zeros in front. Skips that come round a long loop at different steps
     * thus end at the same states.
     */
    private static final int ZEROS = 12;

    private final Program<I> program;
    private final Machine<I> start;
    private final long atMost;
    private final long stopLine;
    private final Shortcut.Request request;
    private final Set<LoopCode> explained = new HashSet<>();
    private @Nullable LoopCode latest;
    private @Nullable LoopCode endless;
    private long steps;
    private long skippedSteps;
    private int jumps;

    /** As in Brent's method, it waits for its state to come round, and moves up whenever the work has doubled. */
    private Machine<I> marker;

    private long markerMovesAt;

    /** The skip ends at the stop line, if it gets there. */
    Interpreter(Program<I> program, Machine<I> start, long stopLine, Shortcut.Request request) {
        this.program = program;
        this.start = start;
        this.marker = start;
        this.atMost = request.atMost(Long.MAX_VALUE);
        this.stopLine = stopLine;
        this.request = request;
    }

    /** Runs the instruction on a line, and returns the next line. */
    static <I> long execute(Program<I> program, int line) {
        Instruction<I> instruction = program.instruction(line);
        long[] slots = program.slots.values;
        if (!Code.run(instruction.operations(), slots)) {
            throw new NoAnswerException(
                    "line " + line + " (" + program.text(line) + ") overflows 64 bits or divides by zero");
        }
        if (instruction.rewrites()) {
            program.rewrite(slots[instruction.rewritten()], Objects.requireNonNull(instruction.meaning().change));
        }
        return slots[instruction.condition()] != 0 ? slots[instruction.target()] + instruction.bias() : line + 1;
    }

    Shortcut.Skip<Machine<I>> skip() {
        try {
            return new Shortcut.Skip<>(program.state(run()), steps);
        } catch (NoAnswerException e) {
            throw endless == null
                    ? e
                    : new NoAnswerException("the program never ends, since no branch leaves the loop at line "
                            + endless.firstLine + ", and in the end " + e.reason());
        }
    }

    /** Returns the line that it has come to. */
    private long run() {
        int size = program.size();
        for (int line = (int) start.line(); ; ) {
            long next = execute(program, line);
            if (++steps == atMost
                    || next < 0
                    || next >= size
                    || next == stopLine
                    || (next <= line && endsAfterJump(line, (int) next))) {
                return next;
            }
            line = (int) next;
        }
    }

    private boolean endsAfterJump(int from, int to) {
        BackwardJump jump = program.jumpAt(from);
        do {
            if (hasComeRound(to)) {
                return true;
            } else if (jump.isDue()) {
                skipLaps(jump, from, to);
            }
            if (steps == atMost || (++jumps > JUMPS && (jumps == 2 * JUMPS || isAtAPlaceToEnd(to)))) {
                return true;
            }
        } while (takesTheUsualLap(jump, to));
        return false;
    }

    /**
     * Whether the whole state repeats, which ends the skip. The next one starts on the loop and ends after a lap, which
     * shows rho the loop. This needs no trace, so the lap may have any length.
     */
    private boolean hasComeRound(int line) {
        if (program.holds(start, line) || program.holds(marker, line)) {
            return true;
        }
        long work = steps - skippedSteps;
        if (work >= markerMovesAt) {
            marker = program.state(line);
            markerMovesAt = 2 * work;
        }
        return false;
    }

    /** It leaves a step of the allowance, so that the caller may go on. */
    private boolean takesTheUsualLap(BackwardJump jump, int to) {
        LoopCode lap = jump.usualLap;
        if (lap == null || !mayTake(lap, to)) {
            return false;
        }
        long[] registers = program.slots.values;
        boolean fits = lap.lapsFrom(registers) > 0 && lap.lapLength() < atMost - steps;
        jump.noteLap(fits);
        long taken = fits ? lap.take(1, registers) : 0;
        steps += taken * lap.lapLength();
        // A lap may hold inner loops of any length, and counts only as the work that it is.
        skippedSteps += taken * (lap.lapLength() - 1);
        return taken > 0;
    }

    private boolean mayTake(LoopCode loop, int from) {
        return loop.firstLine == from && (stopLine < 0 || !loop.lines.get((int) stopLine));
    }

    private boolean isAtAPlaceToEnd(int line) {
        return Long.numberOfLeadingZeros(Machine.hash(line, program.slots.values, program.registerCount)) >= ZEROS;
    }

    private void skipLaps(BackwardJump jump, int from, int to) {
        for (LoopCode loop : jump.loops) {
            if (mayTake(loop, to) && take(loop)) {
                jump.succeeded();
                return;
            }
        }
        if (jump.failed()) {
            program.trace(from, to);
        }
    }

    private boolean take(LoopCode loop) {
        long laps = loop.lapsFrom(program.slots.values);
        if (laps == Operator.ALWAYS && loop.gainsNothing()) {
            return false; // The whole state repeats. One lap shows that better than many.
        }
        endless = laps == Operator.ALWAYS ? loop : endless;
        long left = atMost - steps;
        boolean fits = Math.multiplyHigh(laps, loop.lapLength()) == 0
                && Long.compareUnsigned(laps * loop.lapLength(), left) <= 0;
        long taken = laps < 2 ? 0 : loop.take(fits ? laps : left / loop.lapLength(), program.slots.values);
        // A register that gains for ever overflows within 2^64 laps. If the step is beyond that, all that is left is to
        // name the line.
        boolean mustOverflow = laps == Operator.ALWAYS && request.atMost().bitLength() > 2 * Long.SIZE;
        long skipped = mustOverflow ? 0 : taken * loop.lapLength();
        steps += skipped;
        skippedSteps += skipped;
        if (taken > 0 && !loop.equals(latest) && explained.add(loop)) {
            request.explain(() -> loop.describe(taken));
        }
        latest = taken > 0 ? loop : latest;
        return taken > 0;
    }
}

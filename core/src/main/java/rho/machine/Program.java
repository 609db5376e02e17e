package rho.machine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A program as code. A line is compiled when it is first reached, and again if it is rewritten. */
final class Program<I> {
    /** A program that keeps making new instructions has its code dropped once that has taken so many slots. */
    private static final int MOST_SLOTS = 1 << 16;

    /** The most instructions that a trace follows, not counting those of inner loops that it skips. */
    private static final int LONGEST_LAP = 1000;

    private record Line<I>(int number, I instruction) {}

    final int registerCount;
    private final Routine.Library routines = new Routine.Library();
    Slots slots;

    private final BiConsumer<I, Cpu<I>> meaning;
    private final Map<Line<I>, Instruction<I>> known = new HashMap<>();
    private final List<I> text;
    private final @Nullable Instruction<I>[] code;
    private final BackwardJump[] jumps;
    private final BitSet inLoops = new BitSet();

    /** The text as an unmodifiable list, unless it has been rewritten since. */
    private @Nullable List<I> fixed;

    @SuppressWarnings("unchecked")
    Program(Machine<I> machine, BiConsumer<I, Cpu<I>> meaning) {
        this.meaning = meaning;
        this.registerCount = machine.registers().length;
        this.slots = new Slots(registerCount);
        this.text = new ArrayList<>(machine.program());
        this.fixed = machine.program();
        this.code = (Instruction<I>[]) new Instruction<?>[text.size()];
        this.jumps = new BackwardJump[text.size()];
        Arrays.setAll(jumps, line -> new BackwardJump());
    }

    int size() {
        return code.length;
    }

    boolean fits(Machine<I> machine) {
        return machine.program().size() == size() && machine.registers().length == registerCount;
    }

    @SuppressWarnings("ReferenceEquality") // Nearly always it is the same list, and then no line needs comparing.
    void load(Machine<I> machine) {
        if (machine.program() != fixed) {
            IntStream.range(0, size())
                    .forEach(line -> rewrite(line, old -> machine.program().get(line)));
            fixed = machine.program();
        }
        System.arraycopy(machine.registers(), 0, slots.values, 0, registerCount);
    }

    Machine<I> state(long line) {
        if (fixed == null) {
            fixed = List.copyOf(text);
        }
        return new Machine<>(fixed, line, Arrays.copyOf(slots.values, registerCount));
    }

    /** Whether a machine is at a line, and has these registers and this text. */
    boolean holds(Machine<I> machine, int line) {
        if (machine.line() != line) {
            return false;
        }
        long[] theirs = machine.registers();
        // For so few numbers, this is quicker than Arrays.equals.
        for (int register = 0; register < registerCount; register++) {
            if (slots.values[register] != theirs[register]) {
                return false;
            }
        }
        return text.equals(machine.program());
    }

    I text(int line) {
        return text.get(line);
    }

    /** This may replace the values of the slots. */
    Instruction<I> instruction(int line) {
        Instruction<I> instruction = code[line];
        return instruction != null ? instruction : compile(line);
    }

    private Instruction<I> compile(int line) {
        if (slots.count() + known.size() > MOST_SLOTS + 8L * size()) {
            long[] registers = slots.values;
            slots = new Slots(registerCount);
            System.arraycopy(registers, 0, slots.values, 0, registerCount);
            known.clear();
            Arrays.fill(code, null);
        }
        Instruction<I> instruction = known.computeIfAbsent(new Line<>(line, text.get(line)), key -> {
            Meaning<I> said = new Meaning<>(line, registerCount);
            meaning.accept(key.instruction(), said);
            return Instruction.of(said, slots);
        });
        code[line] = instruction;
        return instruction;
    }

    void rewrite(long at, UnaryOperator<I> change) {
        if (at < 0 || at >= size()) {
            return;
        }
        int line = (int) at;
        I changed = Objects.requireNonNull(change.apply(text.get(line)), "a rewrite returned null");
        if (!changed.equals(text.set(line, changed))) {
            code[line] = null;
            fixed = null;
            if (inLoops.get(line)) {
                inLoops.clear();
                Arrays.stream(jumps).forEach(BackwardJump::forgetLoops);
            }
        }
    }

    BackwardJump jumpAt(int line) {
        return jumps[line];
    }

    /** Follows one lap, from where a line has jumped back to until it does so again, and keeps it if it can be skipped. */
    void trace(int closing, int first) {
        Trace trace = new Trace(slots.values, registerCount);
        try {
            int line = first;
            for (int step = 0; step < LONGEST_LAP; step++) {
                long next = trace.follow(instruction(line).meaning());
                if (line == closing && next == first) {
                    inLoops.or(trace.lines);
                    jumps[closing].setUsualLap(LoopCode.ofOneLap(first, trace, routines));
                    jumps[closing].add(LoopCode.of(first, trace, routines));
                    return;
                } else if (next < 0 || next >= size()) {
                    return;
                } else if (next <= line) {
                    takeInnerLoop(jumps[line], next, trace);
                }
                line = (int) next;
            }
        } catch (Trace.CannotSkip e) {
            // The loop is stepped.
        } catch (RuntimeException e) {
            // The trace runs ahead of the machine. If a line is at fault, that shows when the machine gets there.
        }
    }

    private static void takeInnerLoop(BackwardJump jump, long first, Trace trace) throws Trace.CannotSkip {
        for (LoopCode inner : jump.loops) {
            if (inner.firstLine == first && inner.lapsFrom(trace.values()) > 1) {
                inner.takeIn(trace);
                return;
            }
        }
    }
}

package rho.machine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one instruction does on one line, as formulas of the registers before it. */
final class Meaning<I> implements Cpu<I> {
    private final int line;
    private final Word[] registers;
    private boolean jumps;

    /** The registers that it sets. */
    final Map<Integer, Word> results = new LinkedHashMap<>();

    /** All that it works out, even what it does not keep: any of that may overflow. */
    final List<Word> computed = new ArrayList<>();

    /** Unless the condition is zero, the next line is the target plus the bias. */
    Word condition = Word.ZERO;

    Word target = Word.ZERO;
    long bias;

    Word rewritten = Word.ZERO;

    @Nullable
    UnaryOperator<I> change;

    Meaning(int line, int registerCount) {
        this.line = line;
        this.registers =
                IntStream.range(0, registerCount).mapToObj(Word::register).toArray(Word[]::new);
    }

    @Override
    public int line() {
        return line;
    }

    @Override
    public Word get(int register) {
        return registers[checked(register)];
    }

    @Override
    public void set(int register, Word value) {
        registers[checked(register)] = value;
        results.put(register, value);
        computed.add(value);
    }

    private int checked(int register) {
        if (register < 0 || register >= registers.length) {
            throw new IllegalArgumentException(
                    "there is no register " + register + ": Machine.of was given " + registers.length);
        }
        return register;
    }

    @Override
    public void jumpIf(Word condition, Word offset) {
        jump(condition, offset, line);
    }

    /** Most such lines are a register plus one, and that sum needs no operation of its own. */
    @Override
    public void goTo(Word to) {
        boolean isNext = to.operator == Operator.PLUS && to.right().is(1);
        jump(Word.ONE, isNext ? to.left() : to, isNext ? 1 : 0);
    }

    private void jump(Word condition, Word target, long bias) {
        if (jumps) {
            throw new IllegalStateException("an instruction may have only one jump");
        }
        jumps = true;
        if (target.isConstant() && target.number + bias == line + 1) {
            computed.add(condition);
            return; // It goes where it would have gone.
        }
        this.condition = condition;
        this.target = target;
        this.bias = bias;
    }

    @Override
    public void rewrite(Word line, UnaryOperator<I> change) {
        if (this.change != null) {
            throw new IllegalStateException("an instruction may rewrite only one line");
        }
        this.rewritten = line;
        this.change = change;
    }
}

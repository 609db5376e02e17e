package rho.machine;

import org.jspecify.annotations.Nullable;
import java.util.function.IntPredicate;import java.lang.invoke.MethodHandle;import java.lang.invoke.MethodHandles;import java.lang.invoke.MethodType;

/** A row of operations that may be run very often. It is then joined into one method handle, which Java compiles as a whole. */
final class Routine {
    /** By then, the runs have taken about as long as compiling will. */
    private static final int OPERATIONS_BEFORE_COMPILING = 1 << 25;

    /** Java gives up on a longer row. */
    private static final int MOST_OPERATIONS = 128;

    private final Code.Operation[] operations;
    private final long[] slots;
    private final IntPredicate isConstant;
    private long operationsRun;
    private @Nullable MethodHandle compiled;

    Routine(Code.Operation[] operations, Slots slots) {
        this.operations = operations;
        this.slots = slots.values;
        this.isConstant = slots::isConstant;
    }

    /** Returns false at the first operation that fails. */
    boolean run() {
        MethodHandle whole = compiled;
        if (whole == null) {
            operationsRun += operations.length;
            if (operationsRun > OPERATIONS_BEFORE_COMPILING && operations.length <= MOST_OPERATIONS) { compiled = compile(0, operations.length); }
            return Code.run(operations, slots);
        }
        try {
            return (boolean) whole.invokeExact();
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new LinkageError("an operation throws nothing", e);
        }
    }

    private MethodHandle compile(int from, int to) {
        int middle = (from + to) / 2;
        return middle == from ? compile(operations[from]) : MethodHandles.guardWithTest(compile(from, middle), compile(middle, to), MethodHandles.constant(boolean.class, false));
    }

    private MethodHandle compile(Code.Operation operation) {
        try {
            MethodHandle apply = MethodHandles.lookup().findVirtual(Arithmetic.Rule.class, "apply", MethodType.methodType(boolean.class, long[].class, int.class, long.class, long.class));
            MethodHandle onOperands = MethodHandles.insertArguments(apply, 0, Arithmetic.ruleOf(operation.operator()), slots, operation.to());
            return MethodHandles.foldArguments(MethodHandles.foldArguments(onOperands, operand(operation.left())), operand(operation.right()));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a rule can be applied", e);
        }
    }

    private MethodHandle operand(int slot) {
        return isConstant.test(slot) ? MethodHandles.constant(long.class, slots[slot]) : MethodHandles.insertArguments(MethodHandles.arrayElementGetter(long[].class), 0, slots, slot);
    }
}

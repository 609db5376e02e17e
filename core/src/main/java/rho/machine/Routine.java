package rho.machine;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row of operations that may be run very often. It is then joined into one method handle, which Java compiles as a whole. */
final class Routine {
    /** By then, the runs have taken about as long as compiling will. */
    private static final int OPERATIONS_BEFORE_COMPILING = 1 << 25;

    /** Java gives up on a longer row. */
    private static final int MOST_OPERATIONS = 128;

    private final Code.Operation[] operations;
    private final Map<Integer, Long> constants;
    private long operationsRun;
    private @Nullable MethodHandle compiled;

    /** A loop is traced again and again, mostly into the same operations. Their runs are counted together. */
    static final class Library {
        private static final int MOST = 256;

        private record Key(List<Code.Operation> operations, Map<Integer, Long> constants) {}

        private final Map<Key, Routine> known = new HashMap<>();

        Routine of(Code.Operation[] operations, Slots slots) {
            if (known.size() == MOST) {
                known.clear();
            }
            return known.computeIfAbsent(
                    new Key(List.of(operations), slots.constantsBySlot()),
                    key -> new Routine(operations, key.constants()));
        }
    }

    private Routine(Code.Operation[] operations, Map<Integer, Long> constants) {
        this.operations = operations;
        this.constants = constants;
    }

    /** Returns false at the first operation that fails. */
    boolean run(long[] slots) {
        MethodHandle whole = compiled;
        if (whole == null) {
            operationsRun += operations.length;
            if (operationsRun > OPERATIONS_BEFORE_COMPILING && operations.length <= MOST_OPERATIONS) {
                compile();
            }
            return Code.run(operations, slots);
        }
        try {
            return (boolean) whole.invokeExact(slots);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new LinkageError("an operation throws nothing", e);
        }
    }

    void compile() {
        compiled = compile(0, operations.length);
    }

    private MethodHandle compile(int from, int to) {
        int middle = (from + to) / 2;
        return middle == from
                ? compile(operations[from])
                : MethodHandles.guardWithTest(
                        compile(from, middle),
                        compile(middle, to),
                        onSlots(MethodHandles.constant(boolean.class, false)));
    }

    private MethodHandle compile(Code.Operation operation) {
        try {
            MethodHandle apply = MethodHandles.lookup()
                    .findVirtual(
                            Arithmetic.Rule.class,
                            "apply",
                            MethodType.methodType(boolean.class, long[].class, int.class, long.class, long.class));
            MethodHandle onOperands = MethodHandles.insertArguments(
                    apply.bindTo(Arithmetic.ruleOf(operation.operator())), 1, operation.to());
            MethodHandle onSlots =
                    MethodHandles.filterArguments(onOperands, 1, operand(operation.left()), operand(operation.right()));
            return MethodHandles.permuteArguments(onSlots, MethodType.methodType(boolean.class, long[].class), 0, 0, 0);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a rule can be applied", e);
        }
    }

    private MethodHandle operand(int slot) {
        Long constant = constants.get(slot);
        return constant != null
                ? onSlots(MethodHandles.constant(long.class, constant))
                : MethodHandles.insertArguments(MethodHandles.arrayElementGetter(long[].class), 1, slot);
    }

    private static MethodHandle onSlots(MethodHandle constant) {
        return MethodHandles.dropArguments(constant, 0, long[].class);
    }
}

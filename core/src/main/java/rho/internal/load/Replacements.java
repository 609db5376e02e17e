package rho.internal.load;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * What is replaced in a plugin's code, and by which static method of {@link Exact} or {@link Exits}. That method takes
 * the same operands, so the receiver of a call becomes its first argument.
 */
final class Replacements {
    /** By opcode, a name and a descriptor. */
    private static final Map<Integer, String> OPERATORS = Map.of(
            Opcodes.IADD, "add(II)I",
            Opcodes.LADD, "add(JJ)J",
            Opcodes.ISUB, "subtract(II)I",
            Opcodes.LSUB, "subtract(JJ)J",
            Opcodes.IMUL, "multiply(II)I",
            Opcodes.LMUL, "multiply(JJ)J",
            Opcodes.IDIV, "divide(II)I",
            Opcodes.LDIV, "divide(JJ)J",
            Opcodes.INEG, "negate(I)I",
            Opcodes.LNEG, "negate(J)J");

    /** By a method and its parameters, a name. */
    private static final Map<String, String> ARITHMETIC = Map.ofEntries(
            entry("java/lang/Integer.sum(II)", "add"),
            entry("java/lang/Long.sum(JJ)", "add"),
            entry("java/lang/Math.abs(I)", "abs"),
            entry("java/lang/Math.abs(J)", "abs"),
            entry("java/lang/Math.floorDiv(II)", "floorDiv"),
            entry("java/lang/Math.floorDiv(JI)", "floorDiv"),
            entry("java/lang/Math.floorDiv(JJ)", "floorDiv"),
            entry("java/lang/Number.intValue()", "intValue"),
            entry("java/lang/Number.longValue()", "longValue"),
            entry("java/math/BigInteger.intValue()", "intValue"),
            entry("java/math/BigInteger.longValue()", "longValue"),
            entry("java/util/concurrent/atomic/AtomicInteger.addAndGet(I)", "addAndGet"),
            entry("java/util/concurrent/atomic/AtomicInteger.getAndAdd(I)", "getAndAdd"),
            entry("java/util/concurrent/atomic/AtomicLong.addAndGet(J)", "addAndGet"),
            entry("java/util/concurrent/atomic/AtomicLong.getAndAdd(J)", "getAndAdd"),
            entry("java/util/stream/Collectors.summingInt(Ljava/util/function/ToIntFunction;)", "summingInt"),
            entry("java/util/stream/Collectors.summingLong(Ljava/util/function/ToLongFunction;)", "summingLong"),
            entry("java/util/stream/IntStream.sum()", "sum"),
            entry("java/util/stream/LongStream.sum()", "sum"));

    private static final Map<String, String> EXITS = Map.of(
            "java/lang/System.exit(I)", "exit",
            "java/lang/Runtime.exit(I)", "exit",
            "java/lang/Runtime.halt(I)", "exit");

    private Replacements() {}

    static Optional<MethodInsnNode> ofOperator(int opcode) {
        return Optional.ofNullable(OPERATORS.get(opcode)).map(Replacements::callOfExact);
    }

    static Optional<MethodInsnNode> of(MethodInsnNode call, boolean exact) {
        return call.getOpcode() == Opcodes.INVOKESPECIAL
                ? Optional.empty()
                : of(call.owner, call.name, call.desc, call.getOpcode() == Opcodes.INVOKESTATIC, exact);
    }

    static Optional<MethodInsnNode> of(Handle method, boolean exact) {
        return of(
                method.getOwner(),
                method.getName(),
                method.getDesc(),
                method.getTag() == Opcodes.H_INVOKESTATIC,
                exact);
    }

    private static Optional<MethodInsnNode> of(
            String owner, String name, String descriptor, boolean isStatic, boolean exact) {
        String key = owner + "." + name + descriptor.substring(0, descriptor.indexOf(')') + 1);
        String operands = isStatic ? descriptor : "(L" + owner + ";" + descriptor.substring(1);
        if (EXITS.containsKey(key)) {
            return Optional.of(call(Exits.class, EXITS.get(key), operands));
        }
        return Optional.ofNullable(exact ? ARITHMETIC.get(key) : null).map(own -> call(Exact.class, own, operands));
    }

    /** Takes a name that is followed by a descriptor. */
    static MethodInsnNode callOfExact(String method) {
        int end = method.indexOf('(');
        return call(Exact.class, method.substring(0, end), method.substring(end));
    }

    private static MethodInsnNode call(Class<?> owner, String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor);
    }
}

package rho.internal.load;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts the {@link Replacements} into a class file. No change adds a branch, so the stack map frames stay true. */
final class Rewriter {

    private static final Set<String> CATCH_AN_OVERFLOW = Set.of(
            "java/lang/ArithmeticException",
            "java/lang/RuntimeException",
            "java/lang/Exception",
            "java/lang/Throwable");

    private Rewriter() {}

    /** For a library or a detector. */
    static byte[] withoutExits(String name, byte[] classFile) {
        return change(name, classFile, type -> {
            for (MethodNode method : List.copyOf(type.methods)) {
                replaceIn(type, method, false);
            }
        });
    }

    /** For a puzzle's own code, whose arithmetic also becomes exact. Takes the class files beside it, by name. */
    static byte[] exact(String name, byte[] classFile, Function<String, byte @Nullable []> neighbours) {
        WrappingCode wrappingCode = new WrappingCode(other ->
                Optional.ofNullable(neighbours.apply(other.replace('/', '.'))).map(Rewriter::read));
        return change(name, classFile, type -> {
            List<MethodNode> wrapping = wrappingCode.methodsOf(type);
            for (MethodNode method : List.copyOf(type.methods)) {
                replaceIn(type, method, !wrapping.contains(method));
                letOverflowsPass(method);
            }
        });
    }

    private static byte[] change(String name, byte[] classFile, Consumer<ClassNode> change) {
        try {
            ClassNode type = read(classFile);
            change.accept(type);
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            return ClassFiles.withVersionOf(classFile, writer.toByteArray());
        } catch (MethodTooLargeException e) {
            throw new LinkageError(
                    name + "." + e.getMethodName()
                            + " is too long to be checked for overflow: split it, or mark it @Wrapping",
                    e);
        } catch (RuntimeException e) {
            throw new LinkageError(name + " is not a readable class file", e);
        }
    }

    private static ClassNode read(byte[] classFile) {
        ClassNode type = new ClassNode();
        ClassFiles.reader(classFile).accept(type, 0);
        return type;
    }

    private static void replaceIn(ClassNode type, MethodNode method, boolean exact) {
        InsnList code = method.instructions;
        int line = 0;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof MethodInsnNode call) {
                Replacements.of(call, exact).ifPresent(replacement -> code.set(call, replacement));
            } else if (instruction instanceof InvokeDynamicInsnNode reference) {
                replaceReference(type, reference, line, exact);
            } else if (exact && instruction instanceof IincInsnNode increment) {
                code.insertBefore(increment, new VarInsnNode(Opcodes.ILOAD, increment.var));
                code.insertBefore(increment, new IntInsnNode(Opcodes.SIPUSH, increment.incr));
                code.insertBefore(increment, Replacements.callOfExact("checkIncrement(II)V"));
            } else if (exact && !WrappingCode.isUnsigned(instruction)) {
                Replacements.ofOperator(instruction.getOpcode()).ifPresent(call -> code.set(instruction, call));
            }
        }
    }

    /** A method reference becomes a lambda. So its line is on the stack, even where rho or another thread calls it. */
    private static void replaceReference(ClassNode type, InvokeDynamicInsnNode reference, int line, boolean exact) {
        if (reference.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && reference.bsmArgs[1] instanceof Handle target) {
            Replacements.of(target, exact)
                    .ifPresent(call -> reference.bsmArgs[1] = addLambda(type, reference, call, line));
        }
    }

    private static Handle addLambda(ClassNode type, InvokeDynamicInsnNode reference, MethodInsnNode call, int line) {
        Type result = Type.getReturnType(call.desc);
        Type[] parameters = Type.getArgumentTypes(call.desc);
        Type[] captured = Type.getArgumentTypes(reference.desc); // A bound receiver must keep its very type.
        System.arraycopy(captured, 0, parameters, 0, captured.length);
        String name = "lambda$rho$" + type.methods.size();
        String descriptor = Type.getMethodDescriptor(result, parameters);
        MethodVisitor body = type.visitMethod(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC, name, descriptor, null, null);
        Label start = new Label();
        body.visitLabel(start);
        body.visitLineNumber(line, start);
        int slot = 0;
        for (Type parameter : parameters) {
            body.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
            slot += parameter.getSize();
        }
        call.accept(body);
        body.visitInsn(result.getOpcode(Opcodes.IRETURN));
        return new Handle(
                Opcodes.H_INVOKESTATIC, type.name, name, descriptor, (type.access & Opcodes.ACC_INTERFACE) != 0);
    }

    /** A {@code finally} has no type, and runs as ever. */
    private static void letOverflowsPass(MethodNode method) {
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (block.type != null && CATCH_AN_OVERFLOW.contains(block.type)) {
                AbstractInsnNode first = block.handler;
                while (first.getOpcode() < 0) { // Labels, lines and frames are no instructions.
                    first = first.getNext();
                }
                method.instructions.insertBefore(first, new InsnNode(Opcodes.DUP));
                method.instructions.insertBefore(
                        first, Replacements.callOfExact("rethrowOverflow(Ljava/lang/Throwable;)V"));
            }
        }
    }
}

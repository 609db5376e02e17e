package rho.internal.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import rho.spi.Wrapping;

/** Finds the code that may wrap around: {@code hashCode}, what is marked {@link Wrapping}, and all that is written in those. */
final class WrappingCode {
    /** Kotlin and Scala move the method of a value class to a static one. */
    private static final Set<String> MOVED_HASH_CODES = Set.of("hashCode-impl", "hashCode$extension");

    private static final Set<String> KOTLIN_UNSIGNED = Set.of("kotlin/UInt", "kotlin/ULong");

    private final Function<String, Optional<ClassNode>> classes;

    /** Takes a way to the classes that enclose others, by their internal names. */
    WrappingCode(Function<String, Optional<ClassNode>> classes) {
        this.classes = classes;
    }

    /** Kotlin computes an unsigned number with a signed operator, and then says what it is. */
    static boolean isUnsigned(AbstractInsnNode operator) {
        return operator.getNext() instanceof MethodInsnNode next
                && KOTLIN_UNSIGNED.contains(next.owner)
                && next.name.equals("constructor-impl");
    }

    List<MethodNode> methodsOf(ClassNode type) {
        if (wrapsWhole(type)) {
            return List.copyOf(type.methods);
        }
        List<MethodNode> wrapping = new ArrayList<>();
        for (MethodNode method : type.methods) {
            if (isHashCode(method) || isMarked(method.invisibleAnnotations)) {
                wrapping.add(method);
            }
        }
        for (int i = 0; i < wrapping.size(); i++) {
            for (MethodNode other : type.methods) {
                if (isMadeByTheCompiler(other) && !wrapping.contains(other) && uses(wrapping.get(i), type, other)) {
                    wrapping.add(other);
                }
            }
        }
        return wrapping;
    }

    private boolean wrapsWhole(ClassNode type) {
        if (isMarked(type.invisibleAnnotations)) {
            return true;
        }
        return enclosing(type)
                .filter(outer -> type.outerMethod == null
                        ? wrapsWhole(outer)
                        : methodsOf(outer).stream()
                                .anyMatch(method -> is(method, type.outerMethod, type.outerMethodDesc)))
                .isPresent();
    }

    /** A local or anonymous class names it in one place, and a member in another. */
    private Optional<ClassNode> enclosing(ClassNode type) {
        String outer = type.outerClass;
        for (InnerClassNode inner : type.innerClasses) {
            if (inner.name.equals(type.name) && inner.outerName != null) {
                outer = inner.outerName;
            }
        }
        return Optional.ofNullable(outer).flatMap(classes);
    }

    private static boolean isHashCode(MethodNode method) {
        return is(method, "hashCode", "()I") || MOVED_HASH_CODES.contains(method.name);
    }

    private static boolean isMarked(@Nullable List<AnnotationNode> annotations) {
        return annotations != null
                && annotations.stream().anyMatch(mark -> mark.desc.equals(Type.getDescriptor(Wrapping.class)));
    }

    /** The body of a lambda or of a local function. Kotlin and Scala do not call all of theirs synthetic. */
    private static boolean isMadeByTheCompiler(MethodNode method) {
        return (method.access & Opcodes.ACC_SYNTHETIC) != 0
                || ((method.access & Opcodes.ACC_PRIVATE) != 0 && method.name.contains("$"));
    }

    private static boolean uses(MethodNode user, ClassNode owner, MethodNode used) {
        for (AbstractInsnNode instruction : user.instructions) {
            if (instruction instanceof MethodInsnNode call
                    && call.owner.equals(owner.name)
                    && is(used, call.name, call.desc)) {
                return true;
            }
            if (instruction instanceof InvokeDynamicInsnNode lambda) {
                for (Object argument : lambda.bsmArgs) {
                    if (argument instanceof Handle body
                            && body.getOwner().equals(owner.name)
                            && is(used, body.getName(), body.getDesc())) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean is(MethodNode method, String name, String descriptor) {
        return method.name.equals(name) && method.desc.equals(descriptor);
    }
}

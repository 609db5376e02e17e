package rho.internal.purity;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** What rho needs and Java does not offer: the JDK's own fields, objects without a constructor, and whether a class is set up. */
final class Access {
    private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

    /** A class that is initialized stays so. */
    private static final ClassValue<AtomicBoolean> INITIALIZED = new ClassValue<>() {
        @Override
        protected AtomicBoolean computeValue(Class<?> type) {
            return new AtomicBoolean();
        }
    };

    private Access() {}

    /**
     * Makes a field readable if that can be done. The launchers pass {@code --add-opens
     * java.base/java.lang=ALL-UNNAMED}, through which any other package is opened when it is first met.
     */
    static boolean open(Field field) {
        if (field.trySetAccessible()) {
            return true;
        }
        Module rho = Access.class.getModule();
        Class<?> owner = field.getDeclaringClass();
        try {
            if (mayOpen()) {
                // Reflection would first read the method's annotations, which takes longer than a small run.
                MethodType type = MethodType.methodType(void.class, String.class, Module.class);
                MethodHandles.privateLookupIn(Module.class, LOOKUP)
                        .findVirtual(Module.class, "implAddOpens", type)
                        .invokeExact(owner.getModule(), owner.getPackageName(), rho);
            }
            return field.trySetAccessible();
        } catch (Throwable e) {
            return false;
        }
    }

    /** Reads an open field of an object, or a static one. */
    static @Nullable Object read(Field field, @Nullable Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " was made accessible", e);
        }
    }

    /** Sets an open field. One that holds the value already is left alone, so it may be a static final. */
    @SuppressWarnings("ReferenceEquality")
    static void write(Field field, @Nullable Object object, @Nullable Object value) {
        try {
            if (!Modifier.isFinal(field.getModifiers())
                    || (field.getType().isPrimitive()
                            ? !Objects.equals(value, field.get(object))
                            : value != field.get(object))) {
                field.set(object, value);
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " was made accessible", e);
        }
    }

    /** Whether the JDK's fields can be opened. */
    static boolean mayOpen() {
        return Module.class.getModule().isOpen("java.lang", Access.class.getModule());
    }

    /** An object whose fields are all zero. No constructor runs. */
    static Object allocate(Class<?> type) {
        try {
            return (Object) Allocator.HANDLE.invokeExact(type);
        } catch (Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalArgumentException(type + " has no instances", e);
        }
    }

    private static final class Allocator {
        static final MethodHandle HANDLE = ofUnsafe("allocateInstance", Object.class);
    }

    /** A method of the JDK's {@code Unsafe} that takes a class. */
    private static MethodHandle ofUnsafe(String name, Class<?> result) {
        try {
            Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            unsafe.setAccessible(true);
            return LOOKUP.findVirtual(unsafe.getType(), name, MethodType.methodType(result, Class.class))
                    .bindTo(unsafe.get(null));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this Java has no Unsafe." + name, e);
        }
    }

    /** Whether an open static can be read without running its class's initializer. */
    static boolean isInitialized(Field field) {
        AtomicBoolean known = INITIALIZED.get(field.getDeclaringClass());
        if (!known.get() && !isPending(field)) {
            known.set(true);
        }
        return known.get();
    }

    private static boolean isPending(Field field) {
        Class<?> owner = field.getDeclaringClass();
        try {
            if (Runtime.version().feature() >= 22) {
                // A handle to a static is lazy for as long as its class is not initialized.
                Object handle = MethodHandles.privateLookupIn(owner, LOOKUP).unreflectVarHandle(field);
                return handle.getClass().getSimpleName().startsWith("Lazy");
            }
            return (boolean) ofUnsafe("shouldBeInitialized", boolean.class).invoke(owner);
        } catch (Throwable e) {
            return false; // To watch too early does less harm than never to watch.
        }
    }
}

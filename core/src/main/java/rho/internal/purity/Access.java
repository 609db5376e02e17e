package rho.internal.purity;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The two things that the watch needs and Java does not offer: the JDK's own fields, and whether a class is set up. */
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
            if (Module.class.getModule().isOpen("java.lang", rho)) {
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
            Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            unsafe.setAccessible(true);
            MethodType type = MethodType.methodType(boolean.class, Class.class);
            return (boolean) LOOKUP.findVirtual(unsafe.getType(), "shouldBeInitialized", type)
                    .invoke(unsafe.get(null), owner);
        } catch (Throwable e) {
            return false; // To watch too early does less harm than never to watch.
        }
    }
}

package rho.internal.purity;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** The two things that the watch needs and Java does not offer: the JDK's own fields, and whether a class is set up. */
final class Access {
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
                Method addOpens = Module.class.getDeclaredMethod("implAddOpens", String.class, Module.class);
                addOpens.setAccessible(true);
                addOpens.invoke(owner.getModule(), owner.getPackageName(), rho);
            }
            return field.trySetAccessible();
        } catch (ReflectiveOperationException e) {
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
        Class<?> owner = field.getDeclaringClass();
        try {
            if (Runtime.version().feature() >= 22) {
                // A handle to a static is lazy for as long as its class is not initialized.
                Object handle = MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                        .unreflectVarHandle(field);
                return !handle.getClass().getSimpleName().startsWith("Lazy");
            }
            Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            unsafe.setAccessible(true);
            Method isPending = unsafe.getType().getMethod("shouldBeInitialized", Class.class);
            return isPending.invoke(unsafe.get(null), owner).equals(false);
        } catch (ReflectiveOperationException e) {
            return true; // To watch too early does less harm than never to watch.
        }
    }
}

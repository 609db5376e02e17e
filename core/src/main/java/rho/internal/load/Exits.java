package rho.internal.load;

/**
 * Keeps a plugin from ending the process. Since the security manager went, Java cannot refuse {@code System.exit},
 * {@code Runtime.exit} or {@code Runtime.halt}. So a plugin's calls of them are pointed here as its classes load.
 */
public final class Exits {
    /** It is an error, so that a plugin's {@code catch (Exception e)} lets it pass. */
    static final class Refused extends Error {
        private static final long serialVersionUID = 1L;

        Refused(int status) {
            super("the plugin tried to end the program, with status " + status + ": return, or throw an exception");
        }
    }

    private Exits() {}

    /** Returns the same bytes if they hold no such call, or cannot be read: the JVM then says what is wrong. */
    static byte[] redirect(byte[] classFile) {
        try {
            ConstantPool pool = new ConstantPool(classFile);
            for (ConstantPool.Member used : pool.members()) {
                switch (used.owner() + "." + used.name()) {
                    case "java.lang.System.exit" -> pool.redirect(used, Exits.class, "exit", "(I)V");
                    case "java.lang.Runtime.exit", "java.lang.Runtime.halt" ->
                        pool.redirect(used, Exits.class, "exit", "(Ljava/lang/Runtime;I)V");
                    default -> {}
                }
            }
            return pool.classFile();
        } catch (IndexOutOfBoundsException e) {
            return classFile;
        }
    }

    /** Fails the call that rho made. On a thread of the plugin's own, a failure would reach nobody, so the exit stands. */
    public static void exit(int status) {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (Context.isBorder(frame)) {
                throw new Refused(status);
            }
        }
        System.exit(status);
    }

    public static void exit(Runtime receiver, int status) {
        exit(status);
    }
}

package rho.internal.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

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

    /** A class file holds the name of each method that it calls as text. Most hold neither of these, and need no rewriting. */
    static boolean mayBeCalledBy(byte[] classFile) {
        String text = new String(classFile, ISO_8859_1);
        return text.contains("exit") || text.contains("halt");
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

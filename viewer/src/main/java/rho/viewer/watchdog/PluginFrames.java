package rho.viewer.watchdog;

import java.util.Objects;
import java.util.Optional;

/** Finds a user's own code on a stack. Theirs has a class loader of its own; what comes with rho has the program's. */
public final class PluginFrames {
    private PluginFrames() {}

    /** The innermost line of a plugin. */
    public static Optional<String> innermost(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (isPlugins(frame)) {
                return Optional.of(place(frame));
            }
        }
        return Optional.empty();
    }

    /** The line that a plugin is working on. There is none while it waits for the engine, as a question does. */
    static Optional<String> running(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (isPlugins(frame)) {
                return Optional.of(place(frame));
            }
            if (frame.getClassName().startsWith("rho.engine.")) {
                break;
            }
        }
        return Optional.empty();
    }

    private static boolean isPlugins(StackTraceElement frame) {
        String own = PluginFrames.class.getClassLoader().getName();
        return frame.getModuleName() == null
                && frame.getFileName() != null
                && !Objects.equals(frame.getClassLoaderName(), own);
    }

    private static String place(StackTraceElement frame) {
        return frame.getFileName() + ":" + frame.getLineNumber();
    }
}

package rho.internal.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rho.spi.PluginException;

/** Finds the line of a plugin's own code behind something that was thrown. */
public final class Blame {
    private Blame() {}

    public static PluginException on(Throwable thrown) {
        return new PluginException(describe(thrown), thrown);
    }

    /** The innermost cause in a line, after its place if a plugin's code was running. */
    static String describe(Throwable thrown) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable cause = thrown; cause != null && !causes.contains(cause); cause = cause.getCause()) {
            causes.add(0, cause);
        }
        Throwable root = causes.get(0);
        String what = root instanceof PluginException ? String.valueOf(root.getMessage()) : root.toString();
        return causes.stream()
                .flatMap(cause -> place(cause).stream())
                .findFirst()
                .map(place -> place + ": " + what)
                .orElse(what);
    }

    private static Optional<String> place(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String type = frame.getClassName();
            if (type.startsWith("rho.engine.Guard") || type.startsWith("rho.internal.load.")) {
                break; // What lies below called rho, and was not called by it.
            }
            if (frame.getModuleName() == null && !CoreOnlyLoader.isCore(type)) {
                return Optional.of(
                        frame.getFileName() == null ? type : frame.getFileName() + ":" + frame.getLineNumber());
            }
        }
        return Optional.empty();
    }
}

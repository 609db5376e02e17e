package rho.internal.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rho.spi.PluginException;
import rho.spi.Remedy;
import rho.spi.RhoException;

/** Finds the line of a plugin's own code behind something that was thrown. */
public final class Blame {
    private Blame() {}

    /** The innermost cause as a plugin's failure, with its place if a plugin's code was running. */
    public static PluginException on(Throwable thrown) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable cause = thrown; cause != null && !causes.contains(cause); cause = cause.getCause()) {
            causes.add(0, cause);
        }
        String place = causes.stream()
                .flatMap(cause -> place(cause.getStackTrace()).stream())
                .findFirst()
                .orElse("");
        Throwable root = causes.get(0);
        if (root instanceof RhoException failure) {
            return new PluginException(
                    failure.place().orElse(place),
                    failure.reason(),
                    thrown,
                    failure.remedies().toArray(new Remedy[0]));
        }
        String reason = root instanceof Exits.Refused || root instanceof Overflow
                ? String.valueOf(root.getMessage())
                : root.toString();
        return new PluginException(place, reason, thrown);
    }

    /** The innermost line of a plugin's code on a stack. */
    static Optional<String> place(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            String type = frame.getClassName();
            if (Context.isBorder(frame)) {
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

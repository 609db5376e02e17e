package rho.cli;

import java.io.PrintStream;
import java.util.Arrays;
import java.util.Optional;
import rho.cli.report.Status;
import rho.cli.terminal.Output;
import rho.viewer.watchdog.PluginFrames;

/**
 * A shutdown hook that turns an exit which neither rho nor the user asked for into a plugin's failure. The library
 * catches most such exits; this sees the rest, such as one on a thread that the plugin started.
 */
final class ExitGuard extends Thread {
    private final PrintStream err;

    ExitGuard(PrintStream err) {
        super("rho-exit");
        this.err = err;
    }

    void install() {
        Runtime.getRuntime().addShutdownHook(this);
    }

    /** Allows an exit. If a plugin has begun one already, its failure stands. */
    void remove() {
        try {
            Runtime.getRuntime().removeShutdownHook(this);
        } catch (IllegalStateException e) {
            // The hook is running, and will end the process.
        }
    }

    @Override
    public void run() {
        Optional<String> place = Optional.empty();
        for (StackTraceElement[] stack : getAllStackTraces().values()) {
            if (passes(stack, "java.lang.Terminator")) {
                return; // A signal, such as that of Ctrl-C.
            }
            if (place.isEmpty() && passes(stack, "java.lang.Shutdown")) {
                place = PluginFrames.innermost(stack);
            }
        }
        err.println(Output.printable("rho: " + place.map(line -> line + ": ").orElse("")
                + "a plugin ended the program: return, or throw an exception"));
        Runtime.getRuntime().halt(Status.PLUGIN_FAILED.code());
    }

    private static boolean passes(StackTraceElement[] stack, String type) {
        return Arrays.stream(stack).anyMatch(frame -> frame.getClassName().startsWith(type));
    }
}

package rho.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import rho.cli.terminal.Host;

/** Connects the command line to the process. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        configureLibraries();
        WarmUp.start();
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        // Standard output is for answers. What a plugin prints must not get between them.
        System.setOut(err);
        System.setErr(err);
        // Java cannot tell which streams are terminals, so the launcher lists their numbers.
        String terminals = System.getProperty("rho.terminals", "");
        Host host = new Host(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                err,
                System.getenv(),
                terminals.contains("0"),
                terminals.contains("2"));
        ExitGuard guard = new ExitGuard(err);
        guard.install();
        int status;
        try {
            status = new Cli(host).run(args);
        } finally {
            guard.remove();
        }
        System.exit(status);
    }

    static void configureLibraries() {
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", ".*");
        System.setProperty("java.awt.headless", "true");
        // Otherwise each of the player's replies waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }
}

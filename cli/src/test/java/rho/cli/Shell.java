package rho.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.Module;
import com.google.inject.util.Modules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import rho.cli.terminal.Host;
import rho.viewer.watchdog.Patience;

/** Runs the command line in this process. */
public final class Shell {
    public record Result(int status, String out, String err) {}

    private static final Duration BRIEF = Duration.ofMillis(300);

    static final Module IMPATIENT =
            binder -> binder.bind(Patience.class).toInstance(new Patience(BRIEF, BRIEF, BRIEF, BRIEF));

    static {
        Main.configureLibraries();
    }

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Cli cli;

    /** The modules replace or add bindings. */
    Shell(InputStream in, Map<String, String> environment, Module... overrides) {
        Map<String, String> all = new HashMap<>(Map.of("HOME", ""));
        all.putAll(environment);
        Host host = new Host(in, out, new PrintStream(err, true, UTF_8), all, false, false);
        cli = new Cli(
                host,
                (process, options) ->
                        Modules.override(new Wiring(process, options)).with(overrides));
    }

    public static Result rho(String... args) {
        return piped("", Map.of(), args);
    }

    /** A shell that soon gives up on work that never ends. */
    static Shell impatient() {
        return new Shell(InputStream.nullInputStream(), Map.of(), IMPATIENT);
    }

    static Result piped(String input, Map<String, String> environment, String... args) {
        return new Shell(new ByteArrayInputStream(input.getBytes(UTF_8)), environment).run(args);
    }

    Result run(String... args) {
        int status = cli.run(args);
        return new Result(status, out(), err());
    }

    /** What has been printed so far. */
    String out() {
        return out.toString(UTF_8);
    }

    String err() {
        return err.toString(UTF_8).replace("\r\n", "\n");
    }
}

package rho.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;

/** Runs the command line in this process. */
final class Shell {
    record Result(int status, String out, String err) {}

    static {
        Main.configureLibraries();
    }

    private Shell() {}

    static Result rho(String... args) {
        return piped("", Map.of(), args);
    }

    static Result piped(String input, Map<String, String> environment, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Map<String, String> all = new HashMap<>(Map.of("HOME", ""));
        all.putAll(environment);
        Host host = new Host(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                out,
                new PrintStream(err, true, UTF_8),
                all,
                false,
                false);
        int status = Cli.run(host, args);
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8).replace("\r\n", "\n"));
    }
}

package rho.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import rho.cli.terminal.Host;

/**
 * Runs the common commands in silence, for the launcher to learn which classes belong in the class-data archive. Its
 * argument is the installation's folder.
 */
public final class CommonCommands {
    private static final String[] COMMANDS = {
        "run tetris --example",
        "run dish --example --json",
        "run slide --example --steps 1e100",
        "run robots --example -p size=11x7 --steps 1..2",
        "cycle tetris --example",
        "find robots --example -p size=101x103",
        "list",
    };

    private CommonCommands() {}

    public static void main(String[] args) {
        Main.configureLibraries();
        WarmUp.start();
        PrintStream silence = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(Map.of("HOME", "", "XDG_DATA_HOME", "", "RHO_PLUGINS", "")); // No user's plugin takes part.
        Cli cli = new Cli(new Host(InputStream.nullInputStream(), silence, silence, environment, false, false));
        for (String command : COMMANDS) {
            cli.run(command.split(" ", -1));
        }
        cli.run("run", args[0] + "/examples/Moons.java", "--example"); // For the compiler's classes.
        cli.run("run", "tetris", args[0] + "/LICENSE", "--plugins", args[0]);
    }
}

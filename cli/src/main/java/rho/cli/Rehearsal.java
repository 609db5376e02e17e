package rho.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/**
 * Runs the common commands in silence, for the launcher to learn which classes belong in the class-data archive. It
 * loads no plugin folder.
 */
public final class Rehearsal {
    private static final String[] COMMANDS = {
        "run tetris --example",
        "run dish --example --json",
        "run slide --example --steps 1e100",
        "run robots --example -p size=11x7 --steps 1..2",
        "cycle tetris --example",
        "find robots --example -p size=101x103",
        "list",
    };

    private Rehearsal() {}

    public static void main(String[] args) {
        Main.configureLibraries();
        PrintStream silence = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        Host host = new Host(InputStream.nullInputStream(), silence, silence, Map.of("HOME", ""), false, false);
        for (String command : COMMANDS) {
            Cli.run(host, command.split(" ", -1));
        }
    }
}

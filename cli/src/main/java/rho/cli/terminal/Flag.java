package rho.cli.terminal;

import java.util.List;
import picocli.CommandLine.Model.OptionSpec;

/** The options. One with a label takes a value, and may be given again. */
public enum Flag {
    STEPS("--steps", "N|A..B", "A step or a range, as 2022, 1e100, 1_000 or 2**40; run and render also take end"),
    EVERY("--every", "K", "Take only each Kth step of a range, from its first"),
    SUM("--sum", "", "Add up the values of each range of --steps"),
    PARAM("-p --param", "NAME=VALUE", "Set a parameter; 'rho describe' lists them"),
    EXAMPLE("--example", "NAME", "Take a bundled example as the input"),
    TEXT("--text", "INPUT", "Take this text as the input"),
    QUESTION("--question", "NAME", "Take only this question, and its rules"),
    DETECTOR("--detector", "D", "Use this detector: a name, or a .java file"),
    TOP("--top", "K", "Also list the K best frames"),
    FRAME("--frame", "", "Also print the whole frame"),
    EXPLAIN("--explain", "", "Also show how each answer was worked out"),
    GUESS("--guess", "", "Where no proof comes soon, take a guess from a pattern, as observed"),
    STRICT("--strict", "", "Refuse an answer that is only observed"),
    EXPECT("--expect", "VALUE", "Fail unless the last answer is this"),
    OUTPUT(
            "-o --output",
            "OUT",
            "The file to write: a .png or .gif of frames, an .svg that plots the values, or an .html with the player"),
    STACK("--stack", "", "Put the frames of a range one under another, in a .png"),
    SCALE("--scale", "PIXELS", "The side of a cell (default: to suit the frame)"),
    FPS("--fps", "N", "Frames a second, from 1 to 50 (default 10)"),
    PORT("--port", "P", "The port to listen on (default: any free one)"),
    NO_OPEN("--no-open", "", "Do not open the browser"),
    MODEL("--model", "MODEL", "Write a puzzle with this model, such as drift or plane (default: plain)"),
    WATCH("--watch", "", "Run again whenever the plugin or the input is saved"),
    JSON("--json", "", "Print one JSON object"),
    CSV("--csv", "", "Print a table of step, value and evidence, as CSV"),
    PLUGINS("--plugins", "DIR|JAR", "Also load the plugins in this folder or jar"),
    TIMEOUT("--timeout", "SECONDS", "Give up after this long (default 60; 0 for never)"),
    DEBUG("--debug", "", "Show a failure's stack trace"),
    HELP("-h --help", "", "Show this help");

    private final String names;
    private final String label;
    private final String help;

    Flag(String names, String label, String help) {
        this.names = names;
        this.label = label;
        this.help = help;
    }

    boolean isSwitch() {
        return label.isEmpty();
    }

    OptionSpec spec() {
        OptionSpec.Builder option = OptionSpec.builder(names.split(" ", -1)).description(help);
        if (isSwitch()) {
            return option.type(boolean.class).usageHelp(this == HELP).build();
        }
        return option.paramLabel(label)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .arity(this == EXAMPLE ? "0..1" : "1")
                .build();
    }

    /** The longest name. */
    @Override
    public String toString() {
        return names.substring(names.indexOf(' ') + 1);
    }
}

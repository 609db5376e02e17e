package rho.cli;

import static rho.cli.Flag.DETECTOR;
import static rho.cli.Flag.EXAMPLE;
import static rho.cli.Flag.EXPECT;
import static rho.cli.Flag.FPS;
import static rho.cli.Flag.FRAME;
import static rho.cli.Flag.JSON;
import static rho.cli.Flag.NO_OPEN;
import static rho.cli.Flag.OUTPUT;
import static rho.cli.Flag.PARAM;
import static rho.cli.Flag.PORT;
import static rho.cli.Flag.SCALE;
import static rho.cli.Flag.STEPS;
import static rho.cli.Flag.STRICT;
import static rho.cli.Flag.TOP;

import java.util.List;
import java.util.Locale;

/** The commands, with their operands and flags. An operand in brackets is optional. */
enum Verb {
    LIST("", "Show the puzzles and detectors, and the plugins that failed"),
    DESCRIBE("NAME", "Show a plugin's input format, parameters, questions and examples"),
    RUN("PUZZLE [FILE]", "Answer the puzzle's questions, or give the value at --steps"),
    CYCLE("PUZZLE [FILE]", "Show where the loop starts, its period and its gain per lap"),
    FIND("PUZZLE [FILE]", "Find the step at which a picture appears"),
    RENDER("PUZZLE [FILE]", "Draw --steps as a PNG or a GIF, in the file -o"),
    VIEW("PUZZLE [FILE]", "Play the puzzle in the browser"),
    NEW("puzzle|detector NAME", "Write a plugin to start from"),
    CHECK("PUZZLE [FILE]", "Run a puzzle's examples, and look for the usual mistakes");

    final String operands;
    final String summary;

    Verb(String operands, String summary) {
        this.operands = operands;
        this.summary = summary;
    }

    List<Flag> flags() {
        return switch (this) {
            case LIST, DESCRIBE -> List.of(JSON);
            case RUN -> List.of(STEPS, PARAM, EXAMPLE, DETECTOR, FRAME, STRICT, EXPECT, JSON);
            case CYCLE -> List.of(PARAM, EXAMPLE, DETECTOR, FRAME, STRICT, EXPECT, JSON);
            case FIND -> List.of(STEPS, TOP, PARAM, EXAMPLE, DETECTOR, FRAME, STRICT, EXPECT, JSON);
            case RENDER -> List.of(STEPS, OUTPUT, SCALE, FPS, PARAM, EXAMPLE);
            case VIEW -> List.of(PORT, NO_OPEN, PARAM, EXAMPLE, DETECTOR);
            case NEW -> List.of();
            case CHECK -> List.of(PARAM, EXAMPLE, JSON);
        };
    }

    Class<? extends Command> command() {
        return switch (this) {
            case LIST -> ListCommand.class;
            case DESCRIBE -> DescribeCommand.class;
            case RUN -> RunCommand.class;
            case CYCLE -> CycleCommand.class;
            case FIND -> FindCommand.class;
            case RENDER -> RenderCommand.class;
            case VIEW -> ViewCommand.class;
            case NEW -> NewCommand.class;
            case CHECK -> CheckCommand.class;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static rho.cli.Shell.piped;
import static rho.cli.Shell.rho;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rho.cli.Shell.Result;
import rho.testing.Inputs;
import rho.testing.Shape;

class ExamplesTest {
    private static final Pattern DETECTOR = Pattern.compile("implements \\w*Detector\\b");

    private static String example(String name) {
        return "../examples/" + name + ".java";
    }

    /** The names of all files in the folder but those that implement a detector. */
    static List<String> puzzles() throws IOException {
        List<String> names = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of("../examples"), "*.java")) {
            for (Path file : files) {
                if (!DETECTOR.matcher(Files.readString(file)).find()) {
                    names.add(file.getFileName().toString().replace(".java", ""));
                }
            }
        }
        Collections.sort(names);
        return names;
    }

    @Test
    void puzzlesAreToldFromDetectors() throws IOException {
        assertThat(puzzles()).contains("Banks", "Stars").doesNotContain("Nivasch", "Solid");
    }

    /** The checks include the answers of the bundled examples. */
    @ParameterizedTest
    @MethodSource("puzzles")
    void eachPuzzlePassesTheChecks(String name) {
        assertThat(rho("check", example(name))).isEqualTo(new Result(0, "no problems found\n", ""));
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void eachPuzzleFromAdventOfCodeAsksItsSecondPart(String name) {
        String description = rho("describe", example(name)).out();
        assertThat(description.contains("part2")).isEqualTo(description.contains("Advent of Code"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Banks; 1 -2;                                     :1:3:
            Dance; s1,x3/40;                                 :1:4:
            Dance; s1,q3;                                    :1:4:
            Pots;  ..#.. => #;                               :1:1: expected the pots
            Pots;  initial state: #||..#. => #;              :3:1: expected a rule for five pots
            Pots;  initial state: #|..... => #;              :2:1: this rule would fill the endless row
            Pots;  initial state: #|..#.. => #|..#.. => .;   :3:1: an earlier rule for ..#.. says the opposite
            Moons; <x=1, y=2>;                               :1:10:
            """)
    void eachRefusesBadInputAtItsPlace(String name, String input, String message) {
        Result result = piped(input.replace('|', '\n'), Map.of(), "run", example(name));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @ParameterizedTest
    @CsvSource({"Fish, population", "Garden, inPlace", "Spinlock, skipping", "Pots, drift", "Banks, plain"})
    void describeNamesTheModel(String name, String model) {
        assertThat(rho("describe", example(name), "--json").out()).containsPattern("\"structure\": ?\"" + model + "\"");
    }

    @Test
    void theCycleDetectorAgreesWithTheDefault() {
        for (String puzzle : new String[] {"dish", "tetris", example("Moons")}) {
            assertThat(rho("cycle", puzzle, "--example", "--detector", example("Nivasch")))
                    .isEqualTo(rho("cycle", puzzle, "--example"));
        }
    }

    @Test
    void theFrameDetectorFindsAFilledShape() {
        String swarm = Inputs.swarm(Shape.DISC, 200, 41, 43, 1234, 1);
        assertThat(piped(
                                swarm,
                                Map.of(),
                                "run",
                                "robots",
                                "-p",
                                "size=41x43",
                                "--detector",
                                example("Solid"),
                                "-p",
                                "around=7")
                        .out())
                .endsWith("part2: 1234\n");
    }

    @Test
    void theFormulaDetectorPassesTheChecks() {
        assertThat(rho("check", example("Settles"))).isEqualTo(new Result(0, "no problems found\n", ""));
    }
}

package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static rho.cli.Shell.piped;
import static rho.cli.Shell.rho;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.cli.Shell.Result;
import rho.testing.Inputs;
import rho.testing.Shape;

class ExamplesTest {
    private static String example(String name) {
        return "../examples/" + name + ".java";
    }

    @ParameterizedTest
    @ValueSource(strings = {"Banks", "Dance", "Stars", "Pots", "Lumber", "Moons"})
    void eachPuzzlePassesTheChecksInUnderFiftyLines(String name) throws IOException {
        assertThat(rho("check", example(name))).isEqualTo(new Result(0, "no problems found\n", ""));
        assertThat(rho("describe", example(name)).out()).contains("part1, part2");
        String rules = Files.readString(Path.of(example(name)))
                .replaceAll("(?s)\n+ +static final String \\w+ = \"\"\".*?\"\"\";", "");
        assertThat(rules.lines().count()).isLessThan(50);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Banks; 1 -2;                            :1:3:
            Dance; s1,x3/40;                        :1:4:
            Dance; s1,q3;                           :1:4:
            Pots;  initial state: #|..... => #;     :2:1:
            Pots;  ..#.. => #;                      :1:1:
            Moons; <x=1, y=2>;                      :1:10:
            """)
    void eachRefusesBadInputAtItsPlace(String name, String input, String place) {
        Result result = piped(input.replace('|', '\n'), Map.of(), "run", example(name));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(place);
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
}

package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static rho.cli.Shell.rho;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rho.cli.Shell.Result;
import rho.engine.Rho;
import rho.spi.Model;

class NewPuzzleTest {
    @TempDir
    Path folder;

    static Stream<String> factories() {
        return Stream.of(Model.class.getMethods())
                .filter(method -> Modifier.isStatic(method.getModifiers()))
                .map(Method::getName)
                .distinct()
                .sorted();
    }

    @Test
    void withoutAModelItIsTheTutorialsFrog() {
        String file =
                rho("new", "puzzle", folder.resolve("ant").toString()).out().strip();
        assertThat(Path.of(file)).content().contains("implements Puzzle<").doesNotContain("Model");
        assertThat(rho("run", file, "--text", "3 1 4 1 5 9 4 6").out()).isEqualTo("part1: 1\npart2: 2\n");
    }

    @ParameterizedTest
    @MethodSource("factories")
    void everyModelHasAPuzzleThatPassesItsChecksAndAnswersItsFarQuestion(String model) {
        String file = folder.resolve("Mine.java").toString();
        assertThat(rho("new", "puzzle", file, "--model", model).out()).isEqualTo(file + "\n");
        assertThat(rho("check", file)).isEqualTo(new Result(0, "no problems found\n", ""));
        assertThat(Rho.load().puzzle(file).example().start().model()).isEqualTo(model);
        assertThat(rho("run", file, "--example", "--question", "part2", "--strict")
                        .out())
                .startsWith("part2: ");
    }
}

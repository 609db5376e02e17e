package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static rho.cli.Shell.rho;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import rho.cli.Shell.Result;

@Timeout(120)
class GuessAndEndTest {
    @TempDir
    Path folder;

    private String puzzle(String step) throws IOException {
        return Files.writeString(folder.resolve("Mine.java"), """
                import java.util.*;
                import rho.grid.*;
                import rho.spi.*;
                public class Mine implements Puzzle<Long> {
                    public Long parse(Input input) { return input.longs()[0]; }
                    public Long step(Long n) { return %s; }
                    public Optional<Grid> frame(Long n) { return Optional.of(Grid.of(List.of("#".repeat(1 + (int) (n %% 9))), '.')); }
                    public void declare(Spec<Long> spec) { spec.question("far", run -> run.value(Steps.parse("1e18"))); }
                }
                """.formatted(step))
                .toString();
    }

    @Test
    void aGuessIsTakenForAStepAndForAQuestion() throws IOException {
        String file = puzzle("n + 3");
        assertThat(rho("run", file, "--text", "5", "--steps", "1e15", "--guess"))
                .isEqualTo(new Result(0, "3000000000000005\n", "(step 1000000000000000: observed)\n"));
        assertThat(rho("run", file, "--text", "5", "--guess"))
                .isEqualTo(new Result(0, "far: 3000000000000000005\n", "(far: observed)\n"));
    }

    @Test
    void aGuessIsShownWhileTheSearchGoesOn() throws Exception {
        String file = puzzle("n + 3");
        Shell shell = new Shell(InputStream.nullInputStream(), Map.of());
        Thread run = new Thread(() -> shell.run("run", file, "--text", "5", "--steps", "1e15", "--timeout", "0"));
        run.start();
        try {
            while (run.isAlive() && !shell.err().contains("goes on")) {
                run.join(20);
            }
            assertThat(shell.err())
                    .startsWith("note: a guess for step 1000000000000000 is 3000000000000005, since ")
                    .contains("--guess");
            assertThat(shell.out()).isEmpty();
        } finally {
            run.interrupt();
            run.join();
        }
    }

    @Test
    void theEndMixesWithOtherStepsAndEndsARange() throws IOException {
        String file = puzzle("n / 2");
        assertThat(rho("run", file, "--text", "20", "--steps", "end", "--steps", "1", "--steps", "3..end")
                        .out())
                .isEqualTo("0\n10\n2\n1\n0\n");
        assertThat(rho("run", file, "--text", "20", "--steps", "end", "--json").out())
                .contains("{\"step\":\"5\",\"value\":\"0\"");
        assertThat(rho("run", file, "--text", "20", "--steps", "0..end", "--sum")
                        .out())
                .isEqualTo("38\n");
        assertThat(rho("run", file, "--text", "20", "--steps", "6..end").err()).contains("6..5 ends before it starts");
    }

    @Test
    void aRunThatNeverEndsKeepsItsEarlierAnswers() {
        Result result = rho("run", "dish", "--example", "--steps", "1", "--steps", "end");
        assertThat(result.status()).isOne();
        assertThat(result.out()).isEqualTo("136\n");
        assertThat(result.err()).contains("never ends");
    }

    @Test
    void theEndIsDrawnAsItsStepIs() throws IOException {
        String file = puzzle("n / 2");
        assertThat(render(file, "end", "a.png")).hasSameBinaryContentAs(render(file, "5", "b.png"));
        assertThat(render(file, "1..end", "a.gif")).hasSameBinaryContentAs(render(file, "1..5", "b.gif"));
    }

    private Path render(String file, String steps, String name) {
        Path image = folder.resolve(name);
        assertThat(rho("render", file, "--text", "20", "--steps", steps, "-o", image.toString())
                        .status())
                .isZero();
        return image;
    }
}

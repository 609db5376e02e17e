package rho.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import rho.engine.Rho;
import rho.engine.Simulation;
import rho.testing.Inputs;
import rho.testing.Shape;

/** Text in, both answers out, through the public library. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(value = 3, jvmArgs = "-XX:+UseSerialGC")
public class Puzzles {
    @Param({"tetris", "robots", "dish"})
    public String puzzle;

    /** A folder that holds tetris.txt, robots.txt and dish.txt. Without one, the inputs are seeded. */
    @Param("")
    public String inputs;

    private final Rho rho = Rho.load();
    private String text;

    @Setup
    public void read() throws IOException {
        text = !inputs.isEmpty()
                ? Files.readString(Path.of(inputs, puzzle + ".txt"))
                : switch (puzzle) {
                    case "tetris" -> Inputs.jets(10_091, 1);
                    case "robots" -> Inputs.swarm(Shape.TREE, 500, 101, 103, 6312, 1);
                    default -> Inputs.grid(100, 100, "....O.#...O.#O..#.O.", 1);
                };
    }

    @Benchmark
    public String bothAnswers() {
        Simulation run = rho.puzzle(puzzle).text(text).start();
        return run.answer("part1").text() + run.answer("part2").text();
    }
}

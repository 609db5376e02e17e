package rho.bench;

import java.math.BigInteger;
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

/** Each puzzle on an input, and on one ten times its size. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(value = 2, jvmArgs = "-XX:+UseSerialGC")
public class Scaling {
    @Param({"slide", "tetris", "robots"})
    public String puzzle;

    @Param({"1", "10"})
    public int times;

    private final Rho rho = Rho.load();
    private String text;

    static String input(String puzzle, int times) {
        int side = (int) Math.round(Math.sqrt(400_000.0 * times));
        return switch (puzzle) {
            case "slide" -> Inputs.grid(side, side, " ".repeat(26) + "abcdefghijklmnopqrstuvwxyz", 1);
            case "tetris" -> Inputs.jets(100_003 * times, 1);
            default -> Inputs.swarm(Shape.TREE, 500 * times, 101, 103, 6312, 1);
        };
    }

    @Setup
    public void generate() {
        text = input(puzzle, times);
    }

    @Benchmark
    public String farAnswer() {
        Simulation run = rho.puzzle(puzzle).text(text).start();
        return (puzzle.equals("slide") ? run.value(BigInteger.TEN.pow(100)) : run.answer("part2")).text();
    }
}

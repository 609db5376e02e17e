package rho.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import rho.engine.Rho;
import rho.grid.Grid;
import rho.internal.load.PluginFile;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.testing.Inputs;

/** What the engine costs a plain plugin: examples/Lumber.java at step 10^9, against its own step in a plain loop. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(value = 3, jvmArgs = "-XX:+UseSerialGC")
public class Overhead {
    private static final int FAR = 1_000_000_000;

    private final Rho rho = Rho.load();
    private final String text = Inputs.grid(50, 50, "...|#", 1);
    private Modelled<Grid> lumber;

    @Setup
    @SuppressWarnings("unchecked")
    public void compile() {
        PluginFile file = PluginFile.of(Path.of("examples/Lumber.java"), List.of());
        lumber = (Modelled<Grid>)
                file.contents().classes().get(0).load().factory().get();
    }

    @Benchmark
    public Object throughTheEngine() {
        return rho.puzzle(lumber).text(text).start().value(FAR).value();
    }

    @Benchmark
    public Object byHand() {
        Model<Grid> model = lumber.model();
        Map<Grid, Integer> seen = new HashMap<>();
        List<Grid> states = new ArrayList<>();
        Grid state = Grid.of(text.lines().toList(), '.');
        Integer start;
        while ((start = seen.putIfAbsent(state, states.size())) == null) {
            states.add(state);
            state = model.step(state);
        }
        return lumber.value(states.get(start + (FAR - start) % (states.size() - start)));
    }
}

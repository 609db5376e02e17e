import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.stream.*;
import rho.spi.*;

/** Advent of Code 2019, day 12. Gravity acts on each axis alone, so each axis is a part with a short loop of its own. */
public class Moons implements Parts<Moons.Axis> {
    static final Param<BigInteger> STEPS = Param.steps("steps", 1000, "the step at which part1 takes the energy");

    record Axis(Longs places, Longs speeds) {}

    @Override
    public List<Axis> parse(Input input) {
        List<long[]> moons = input.records("<x=#, y=#, z=#>");
        var places = Stream.of(0, 1, 2).map(axis -> Longs.generate(moons.size(), i -> moons.get(i)[axis]));
        return places.map(start -> new Axis(start, start.map(place -> 0))).toList();
    }

    @Override
    public Axis stepPart(Axis axis) {
        Longs pulls = axis.places.map(me -> axis.places.sum(you -> Long.compare(you, me)));
        Longs speeds = axis.speeds.plus(pulls);
        return new Axis(axis.places.plus(speeds), speeds);
    }

    @Override
    public Object value(List<Axis> axes) {
        return IntStream.range(0, axes.get(0).places.size())
                .mapToLong(moon -> sum(axes, Axis::places, moon) * sum(axes, Axis::speeds, moon))
                .sum();
    }

    private static long sum(List<Axis> axes, Function<Axis, Longs> part, int moon) {
        return axes.stream().map(part).mapToLong(v -> Math.abs(v.get(moon))).sum();
    }

    @Override
    public void declare(Spec<List<Axis>> spec) {
        spec.about("Moons that pull on each other, and their energy (Advent of Code 2019, day 12)");
        spec.param(STEPS);
        spec.question("part1", run -> run.value(run.get(STEPS)));
        spec.question("part2", run -> run.cycle().period());
        spec.example(EXAMPLE).with(STEPS, "10").answer("part1", 179).answer("part2", 2772);
    }

    static final String EXAMPLE = """
            <x=-1, y=0, z=2>
            <x=2, y=-10, z=-7>
            <x=4, y=-8, z=8>
            <x=3, y=5, z=-1>
            """;
}

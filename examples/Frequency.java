import rho.spi.*;

/** Advent of Code 2018, day 1. A list of changes is applied over and over. The state keeps no history: the run has it. */
public class Frequency implements Puzzle<Frequency.Device> {
    record Device(int next, long frequency) {}

    private long[] changes;

    @Override
    public Device parse(Input input) {
        changes = input.longs();
        return new Device(0, 0);
    }

    @Override
    public Device step(Device device) {
        return new Device((device.next + 1) % changes.length, device.frequency + changes[device.next]);
    }

    @Override
    public Object value(Device device) {
        return device.frequency;
    }

    @Override
    public void declare(Spec<Device> spec) {
        spec.about("A frequency that drifts, and the first one that it reaches twice (Advent of Code 2018, day 1)");
        spec.input("the changes, such as +1 -2");
        spec.question("part1", run -> run.value(changes.length));
        spec.question("part2", run -> run.value(run.firstRepeat(Device::frequency)));
        spec.example("+1 -2 +3 +1").answer("part1", 3).answer("part2", 2);
    }
}

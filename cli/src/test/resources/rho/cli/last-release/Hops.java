import rho.spi.*;

/** A drift. */
public class Hops implements Drift<Integer> {
    private long[] hops;

    public Shifted<Integer> parse(Input input) {
        hops = input.longs();
        return new Shifted<>(0, 0);
    }

    public Shifted<Integer> move(Integer turn) {
        return new Shifted<>((turn + 1) % hops.length, hops[turn]);
    }

    public Object value(Shifted<Integer> state) {
        return state.offset();
    }
}

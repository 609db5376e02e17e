import rho.spi.*;

/** Model.inPlace without a copy, and values that follow a polynomial. */
public class Triangle implements Modelled<long[]> {
    public long[] parse(Input input) {
        return new long[2];
    }

    public Model<long[]> model() {
        return Model.inPlace(state -> state[1] += ++state[0]);
    }

    public Object value(long[] state) {
        return state[1];
    }

    public void declare(Spec<long[]> spec) {
        spec.question("back", run -> run.value(1000) + " " + run.value(10));
        spec.question("first", run -> run.first(state -> state[1] > 5000));
        spec.question("far", run -> run.extrapolate(1_000_000_000_000L));
    }
}

import java.math.*;
import rho.spi.*;

/** A drift with a test that is solved by laps. */
public class Climb implements Drift<Boolean> {
    public Shifted<Boolean> parse(Input input) {
        return new Shifted<>(true, 0);
    }

    public Shifted<Boolean> move(Boolean day) {
        return new Shifted<>(!day, day ? 3 : -2);
    }

    public void declare(Spec<Shifted<Boolean>> spec) {
        spec.question("out", run -> run.first(Shifted.atLeast(BigInteger.TEN.pow(20))));
        spec.question("sinks", run -> run.ever(Shifted.atMost(BigInteger.valueOf(-1))));
    }
}

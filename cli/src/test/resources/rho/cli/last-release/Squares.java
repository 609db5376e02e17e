import java.math.*;
import rho.spi.*;

/** A plain puzzle with a parameter, an example and each kind of question. */
public class Squares implements Puzzle<Long> {
    static final Param<Integer> MOD = Param.integer("mod", 1009, 2, 1_000_000, "the modulus");
    private int mod;

    public Long parse(Input input) {
        mod = input.get(MOD);
        return input.longs()[0];
    }

    public Long step(Long n) {
        return (n * n + 1) % mod;
    }

    public void declare(Spec<Long> spec) {
        spec.param(MOD);
        spec.question("near", run -> run.value(3));
        spec.question("far", run -> run.state(BigInteger.TEN.pow(30)));
        spec.question("period", run -> run.cycle().period());
        spec.question("first", run -> run.first(n -> n > 900));
        spec.question("small", run -> run.value(1_000_000) + " of " + run.get(MOD))
                .with(MOD, "17");
        spec.question("never", run -> run.first(n -> n < 0));
        spec.example("2").answer("near", 677);
    }
}

import rho.spi.*;

/** Model.plain, and the questions that the second release added. */
public class Asks implements Modelled<Long> {
    static final Param<Integer> MOD = Param.integer("mod", 1009, 2, 1_000_000, "the modulus");
    private int mod;

    public Long parse(Input input) {
        mod = input.get(MOD);
        return input.longs()[0];
    }

    public Model<Long> model() {
        return Model.plain(n -> (n * n + 1) % mod);
    }

    public void declare(Spec<Long> spec) {
        spec.param(MOD);
        spec.question("ever", run -> run.ever(n -> n > 900));
        spec.question("never", run -> run.ever(n -> n < 0));
        spec.question("falls", run -> run.firstWithPrevious((before, now) -> now < before));
        spec.question("sum", run -> run.sum(5, 1_000_000_000_000L));
        spec.question("from", run -> run.from(7L).value(1_000_000_000));
        spec.question("with", run -> run.with(MOD, "17").value(1_000_000_000));
        spec.question("assumed", run -> {
            run.assume("it looks so");
            return run.value(2);
        });
    }
}

package example;

import rho.spi.Input;
import rho.spi.Puzzle;
import rho.spi.Spec;

/** A class in a jar must be public, and be listed in META-INF/services. */
public class Collatz implements Puzzle<Long> {
    @Override
    public Long parse(Input input) {
        return input.number();
    }

    @Override
    public Long step(Long n) {
        return n % 2 == 0 ? n / 2 : 3 * n + 1;
    }

    @Override
    public void declare(Spec<Long> spec) {
        spec.about("Halve an even number, and triple an odd one and add one");
        spec.input("a whole number");
        spec.question("steps-to-one", run -> run.first(n -> n == 1));
        spec.example("27").answer("steps-to-one", 111);
    }
}

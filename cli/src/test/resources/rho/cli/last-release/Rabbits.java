import java.util.*;
import rho.spi.*;

/** Model.population. */
public class Rabbits implements Modelled<Counts<String>> {
    public Counts<String> parse(Input input) {
        Counts<String> pairs = Counts.of(List.of("young"));
        return input.get(Counts.MODULUS).map(pairs::modulo).orElse(pairs);
    }

    public Model<Counts<String>> model() {
        return Model.population(age -> age.equals("young") ? List.of("old") : List.of("old", "young"));
    }

    public Object value(Counts<String> pairs) {
        return pairs.total();
    }

    public void declare(Spec<Counts<String>> spec) {
        spec.param(Counts.MODULUS);
    }
}

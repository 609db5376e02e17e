import java.util.*;
import rho.spi.*;

/** Model.parts of Model.carry. */
public class Carts implements Modelled<List<Loaded<Integer, Long>>> {
    public List<Loaded<Integer, Long>> parse(Input input) {
        return List.of(new Loaded<>(1, 3L), new Loaded<>(5, 4L));
    }

    public Model<List<Loaded<Integer, Long>>> model() {
        return Model.parts(
                Model.<Integer, Long, Affine>carry(stop -> new Moved<>(stop * 2 % 35, new Affine(stop, 1, 1_000_003))));
    }

    public Object value(List<Loaded<Integer, Long>> carts) {
        return carts.stream().map(Loaded::load).toList();
    }

    public void declare(Spec<List<Loaded<Integer, Long>>> spec) {
        spec.question("meet", run -> run.first(Parts.allShapes((stop, cart) -> stop == (cart == 0 ? 32 : 20))));
    }
}

import java.util.*;
import rho.grid.*;
import rho.spi.*;

/** Parts with a test that is solved from each loop. */
public class Discs implements Parts<Vec> {
    public List<Vec> parse(Input input) {
        return List.of(new Vec(1, 1009), new Vec(2, 1013), new Vec(3, 1019), new Vec(4, 1021));
    }

    public Vec stepPart(Vec disc) {
        return new Vec((disc.x() + 1) % disc.y(), disc.y());
    }

    public void declare(Spec<List<Vec>> spec) {
        spec.question("aligned", run -> run.first(Parts.all(disc -> disc.x() == 0)));
    }
}

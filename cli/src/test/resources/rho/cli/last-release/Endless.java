import rho.grid.*;
import rho.spi.*;

/** Model.plane, from a pattern file. */
public class Endless implements Modelled<Plane> {
    public Plane parse(Input input) {
        return input.pattern().plane(".#");
    }

    public Model<Plane> model() {
        return Model.plane(CellRule.of(
                ".#",
                cell -> cell.neighbours('#') == 3 || (cell.neighbours('#') == 2 && cell.tile() == '#') ? '#' : '.'));
    }

    public Object value(Plane plane) {
        return plane.count();
    }

    public void declare(Spec<Plane> spec) {
        spec.example("x = 3, y = 3\nb2o$2o$bo!");
    }
}

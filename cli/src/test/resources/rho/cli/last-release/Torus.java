import rho.grid.*;
import rho.spi.*;

/** Model.cells. */
public class Torus implements Modelled<Grid> {
    public Grid parse(Input input) {
        return input.grid(".#").wrapped();
    }

    public Model<Grid> model() {
        return Model.cells(CellRule.of(
                ".#",
                cell -> cell.neighbours('#') == 3 || (cell.neighbours('#') == 2 && cell.tile() == '#') ? '#' : '.'));
    }

    public void declare(Spec<Grid> spec) {
        spec.example(".#...\n..#..\n###..\n.....\n.....");
    }
}

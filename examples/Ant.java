import java.math.BigInteger;
import rho.grid.CellRule;
import rho.grid.Plane;
import rho.grid.Vec;
import rho.spi.Input;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.Spec;

/**
 * Langton's ant as a cellular automaton, which takes it to any step. The ant turns right on white and left on black, flips
 * its cell, and moves on. Each tile says what colour a cell has, and whether the ant is there and which way it faces.
 */
public class Ant implements Modelled<Plane> {
    private static final String EMPTY = ".#";
    private static final String ON_WHITE = "urdl";
    private static final String ON_BLACK = "URDL";
    private static final Vec[] WAYS = {Vec.UP, Vec.RIGHT, Vec.DOWN, Vec.LEFT};

    @Override
    public Plane parse(Input input) {
        return Plane.of(input.grid(EMPTY + ON_WHITE + ON_BLACK));
    }

    @Override
    public Model<Plane> model() {
        return Model.plane(CellRule.of(EMPTY + ON_WHITE + ON_BLACK, Ant::next));
    }

    private static int next(CellRule.Cell cell) {
        boolean isBlack = cell.tile() == '#' || ON_WHITE.indexOf(cell.tile()) >= 0;
        for (int way = 0; way < WAYS.length; way++) {
            if (leavesToward(cell.at(-WAYS[way].x(), -WAYS[way].y())) == way) {
                return (isBlack ? ON_BLACK : ON_WHITE).charAt(way);
            }
        }
        return isBlack ? '#' : '.';
    }

    /** The way that the ant on a tile will take, or -1 if there is no ant. */
    private static int leavesToward(int tile) {
        if (ON_WHITE.indexOf(tile) >= 0) {
            return (ON_WHITE.indexOf(tile) + 1) % WAYS.length;
        }
        return ON_BLACK.indexOf(tile) >= 0 ? (ON_BLACK.indexOf(tile) + 3) % WAYS.length : -1;
    }

    /** The number of black cells. */
    @Override
    public Object value(Plane plane) {
        return ON_BLACK.chars().mapToObj(plane::count).reduce(plane.count('#'), BigInteger::add);
    }

    @Override
    public void declare(Spec<Plane> spec) {
        spec.about("Langton's ant, on a plane");
        spec.example("u").value(11_000, 834);
    }
}

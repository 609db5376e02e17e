import java.util.Optional;
import rho.grid.Grid;
import rho.grid.MutablePlane;
import rho.grid.Vec;
import rho.spi.Input;
import rho.spi.Puzzle;
import rho.spi.Spec;

/** Advent of Code 2017, day 22. Each burst changes one node of an endless grid. */
public class Virus implements Puzzle<Virus.Carrier> {
    static class Carrier {
        MutablePlane nodes;
        Vec at;
        Vec facing = Vec.UP;
        long infections;
    }

    /** What a node goes through: clean, weakened, infected and flagged, or only clean and infected. */
    private String stages;

    @Override
    public Carrier parse(Input input) {
        stages = input.isFor("part2") ? ".W#F" : ".#";
        Grid map = input.grid(".#");
        if (map.width() % 2 == 0 || map.height() % 2 == 0) {
            throw input.error(0, "the map has no middle node: its width and height must be odd");
        }
        Carrier carrier = new Carrier();
        carrier.nodes = MutablePlane.of(map);
        carrier.at = new Vec(map.width() / 2, map.height() / 2);
        return carrier;
    }

    @Override
    public Carrier step(Carrier carrier) {
        int node = carrier.nodes.at(carrier.at);
        carrier.facing = switch (node) {
            case '.' -> carrier.facing.turnLeft();
            case '#' -> carrier.facing.turnRight();
            case 'F' -> carrier.facing.times(-1);
            default -> carrier.facing;
        };
        char next = stages.charAt((stages.indexOf(node) + 1) % stages.length());
        carrier.nodes.set(carrier.at, next);
        carrier.infections += next == '#' ? 1 : 0;
        carrier.at = carrier.at.plus(carrier.facing);
        return carrier;
    }

    @Override
    public Object value(Carrier carrier) {
        return carrier.infections;
    }

    @Override
    public Optional<Grid> frame(Carrier carrier) {
        return Optional.of(carrier.nodes.toGrid());
    }

    @Override
    public void declare(Spec<Carrier> spec) {
        spec.about("A virus carrier that wanders over an endless grid (Advent of Code 2017, day 22)");
        spec.input("rows of . and #, with the carrier in the middle");
        spec.question("part1", run -> run.value(10_000));
        spec.question("part2", run -> run.value(10_000_000));
        spec.example("..#\n#..\n...")
                .answer("part1", 5587)
                .answer("part2", 2_511_944)
                .value(70, 41);
    }
}

package rho.tetris;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Optional;
import rho.grid.Grid;
import rho.grid.Size;
import rho.spi.Input;
import rho.spi.Param;
import rho.spi.Shifted;
import rho.spi.Spec;
import rho.spi.Window;

/**
 * Rocks drop one by one into a narrow chamber, and jets push them sideways as they fall.
 *
 * <pre>
 * |..@@@@.|   A rock appears two cells from the left wall, three rows above the tower.
 * |.......|   The next jet pushes it, if nothing is in the way, and then it falls one row.
 * |.......|   When it cannot fall, it has come to rest.
 * |.......|
 * |...#...|   The tower never repeats as a whole, but a rock meets only its top. So each
 * |..###..|   drop says how deep it looked, and that lets the engine prove a lap.
 * </pre>
 */
public final class Tetris implements Window<Chamber> {
    private static final int FRAME_ROWS = 32;
    private static final long[] NO_ROWS = {};

    private static final Param<Integer> WIDTH = Param.integer("width", 7, 6, 4096, "the chamber's width");
    private static final Param<Optional<Path>> SHAPES =
            Param.file("shapes", "a file of other rocks, drawn with # and . and parted by blank lines");

    @SuppressWarnings("NullAway.Init") // Set by parse, which is called first.
    private Jets jets;

    private int width;
    private Rock[] rocks = {};

    public Tetris() {}

    @Override
    public void declare(Spec<Shifted<Chamber>> spec) {
        spec.about("Falling rocks, and the height of their tower (Advent of Code 2022, day 17)");
        spec.input("the jets, as < and >; white space is ignored");
        spec.param(WIDTH);
        spec.param(SHAPES);
        spec.question("part1", run -> run.value(2022));
        spec.question("part2", run -> run.value(1_000_000_000_000L));
        spec.example(">>><<><>><<<>><>>><<<>>><<<><<<>><>><<>>")
                .answer("part1", 3068)
                .answer("part2", 1_514_285_714_288L);
    }

    @Override
    public Shifted<Chamber> parse(Input input) {
        width = input.get(WIDTH);
        jets = Jets.parse(input);
        Optional<Path> shapes = input.get(SHAPES);
        rocks = shapes.isPresent() ? Shapes.parse(input.read(shapes.get()), width) : Shapes.standard(width);
        return new Shifted<>(new Chamber(Tower.EMPTY, 0, 0), 0);
    }

    @Override
    public Probe<Chamber> probe(Chamber chamber) {
        Rock rock = rocks[chamber.rock()];
        int x = rock.afterOpenFall(jets.three(chamber.jet()));
        int jet = jets.after(chamber.jet(), 3);
        Tower near = chamber.tower();
        long row = 0; // The first cell of the rock's lowest row.
        int depth = 1; // The rock also looks at the row below it: that is what stops it.
        for (; ; depth++, row -= width) {
            int pushed = rock.pushed(x, jets.push(jet));
            jet = jets.after(jet, 1);
            x += (pushed - x) * rock.room(near, row + pushed); // A branch here would be a coin toss.
            if (rock.room(near, row - width + x) == 0) {
                break;
            }
            near = near.upTo(row + rock.cells());
        }
        int gain = Math.max(0, rock.height() - (depth - 1));
        Tower tower = rock.restOn(chamber.tower(), gain * width, row + x);
        int nextRock = chamber.rock() + 1 == rocks.length ? 0 : chamber.rock() + 1;
        return new Probe<>(new Chamber(tower, nextRock, jet), gain, depth);
    }

    @Override
    public Object top(Chamber chamber, int depth) {
        return new Top(
                chamber.rock(),
                chamber.jet(),
                depth == 0 ? NO_ROWS : chamber.tower().top((long) depth * width));
    }

    @Override
    public int visibleRows() {
        return FRAME_ROWS;
    }

    @Override
    public BigInteger value(Shifted<Chamber> state) {
        return state.offset();
    }

    /** The top of the tower. While it is low, the floor is the frame's lower edge. */
    @Override
    public Optional<Grid> frame(Shifted<Chamber> state) {
        Tower tower = state.shape().tower();
        long end = Math.max(0, (long) FRAME_ROWS * width - tower.size());
        return Optional.of(Grid.of(
                new Size(width, FRAME_ROWS),
                '.',
                (x, y) -> (tower.cells(end - (y + 1L) * width + x) & 1) == 0 ? '.' : '#'));
    }
}

package rho.robots;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import rho.grid.Grid;
import rho.grid.Size;
import rho.spi.Input;
import rho.spi.Param;
import rho.spi.Parts;
import rho.spi.Spec;

/**
 * Robots move in straight lines through a room whose edges wrap, and now and then they form a picture.
 *
 * <p>A robot's x never depends on its y, so the state is two parts: all the x coordinates, and all the y coordinates.
 * They repeat within the room's width and its height, and the engine joins the two.
 */
public final class Robots implements Parts<Axis> {
    private static final int LONGEST_SIDE = 1_000_000;
    private static final Size EXAMPLE_ROOM = new Size(11, 7);
    private static final Size USUAL_ROOM = new Size(101, 103);
    private static final Param<Optional<Size>> SIZE =
            Param.optional("size", Robots::room, "the room, width first; 101x103 if a robot starts outside 11x7");

    public Robots() {}

    private static Size room(String text) {
        Size size = Size.parse(text);
        if (size.width() > LONGEST_SIDE || size.height() > LONGEST_SIDE) {
            throw new IllegalArgumentException("the room is too large: the limit for a side is 1,000,000");
        }
        return size;
    }

    @Override
    public void declare(Spec<List<Axis>> spec) {
        spec.about("Robots on a torus that form a picture (Advent of Code 2024, day 14)");
        spec.input("a robot a line, as p=X,Y v=DX,DY; y grows downward");
        spec.param(SIZE);
        spec.question("part1", run -> run.value(100));
        spec.question("part2", run -> run.find("cluster"));
        spec.example("""
                p=0,4 v=3,-3
                p=6,3 v=-1,-3
                p=10,3 v=-1,2
                p=2,0 v=2,-1
                p=0,0 v=1,3
                p=3,0 v=-2,-2
                p=7,6 v=-1,-3
                p=3,0 v=-1,-2
                p=9,3 v=2,3
                p=7,3 v=-1,2
                p=2,4 v=2,-3
                p=9,5 v=-3,-3
                """).with(SIZE, "11x7").answer("part1", 12);
    }

    @Override
    public List<Axis> parse(Input input) {
        Optional<Size> chosen = input.get(SIZE);
        Size room = chosen.orElse(USUAL_ROOM);
        List<long[]> robots = input.records("p=#,# v=#,#");
        boolean inExampleRoom = true;
        for (int i = 0; i < robots.size(); i++) {
            long[] robot = robots.get(i);
            if (!isInside(robot, room)) {
                throw outside(
                        input,
                        i,
                        "the robot at " + robot[0] + "," + robot[1] + " is outside the " + room
                                + " room: set the room with -p size=WxH");
            }
            inExampleRoom &= isInside(robot, EXAMPLE_ROOM);
        }
        if (inExampleRoom && chosen.isEmpty()) {
            throw input.error(
                    0,
                    "every robot starts within " + EXAMPLE_ROOM + ", so the room's size is unclear: give -p size="
                            + EXAMPLE_ROOM + " for the published example, or -p size=" + USUAL_ROOM
                            + " for the usual room");
        }
        return List.of(Axis.of(room.width(), robots, 0, 2), Axis.of(room.height(), robots, 1, 3));
    }

    private static boolean isInside(long[] robot, Size room) {
        return robot[0] >= 0 && robot[0] < room.width() && robot[1] >= 0 && robot[1] < room.height();
    }

    /** Blank lines hold no robot, so they are counted in to find its line. */
    private static RuntimeException outside(Input input, int robot, String cause) {
        int line = -1;
        for (int seen = -1; seen < robot; ) {
            seen += input.lines().get(++line).isEmpty() ? 0 : 1;
        }
        return input.error(line, input.lines().get(line).indexOf('=') + 1, cause);
    }

    @Override
    public Axis stepPart(Axis axis) {
        return axis.moved();
    }

    /** The safety factor: the product of the quadrants' counts, without the robots on a middle line. */
    @Override
    public BigInteger value(List<Axis> axes) {
        int[] quadrants = new int[4];
        for (int robot = 0; robot < axes.get(0).places().size(); robot++) {
            int column = axes.get(0).half(robot);
            int row = axes.get(1).half(robot);
            quadrants[(column > 0 ? 1 : 0) + (row > 0 ? 2 : 0)] += Math.abs(column * row);
        }
        BigInteger product = BigInteger.ONE;
        for (int count : quadrants) {
            product = product.multiply(BigInteger.valueOf(count));
        }
        return product;
    }

    @Override
    public Optional<Grid> frame(List<Axis> axes) {
        return Optional.of(Grid.torus(axes.get(0).places(), axes.get(1).places()));
    }
}

package rho.internal.picture;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import rho.grid.Grid;
import rho.grid.Residues;
import rho.grid.Size;
import rho.grid.Vec;
import rho.internal.cycle.Budget;
import rho.internal.cycle.Orbit;

/** The box that a run's points stay in, if they wrap round or bounce. Their frames then have a period, and no single peak. */
public record Room(long left, long top, long right, long bottom) {
    private static final long WORK_ON_A_LOOP = 1 << 26;

    /** Most points that wrap have spread over their room by this step. */
    private static final int SETTLED = 256;

    /** Nothing unless the run soon shows a loop in which something moves. */
    public static <S> Optional<Room> of(Orbit<S> orbit, Function<S, Grid> picture) {
        if (driftsSteadily(orbit, picture)) {
            return Optional.empty();
        }
        return orbit.loopWithin(new Budget(WORK_ON_A_LOOP))
                .filter(loop -> loop.isWhole()
                        && !loop.period().equals(BigInteger.ONE)
                        && loop.endsBy(PictureSearch.MAX_FRAMES))
                .flatMap(loop -> LongStream.range(
                                0, loop.start().add(loop.period()).longValue())
                        .mapToObj(orbit.states())
                        .map(picture)
                        .map(Room::around)
                        .reduce(Room::and))
                .filter(room -> (double) (room.right - room.left) * (room.bottom - room.top) <= Size.MAX_AREA
                        && room.right > room.left);
    }

    /** The box around points that meet no wall grows at every step, or shrinks. That spares most runs the search for a loop. */
    private static <S> boolean driftsSteadily(Orbit<S> orbit, Function<S, Grid> picture) {
        long[] spans = LongStream.range(SETTLED, SETTLED + Long.SIZE)
                .mapToObj(orbit.states())
                .map(picture)
                .mapToLong(frame -> (long) frame.width() + frame.height())
                .toArray();
        return Math.abs(IntStream.range(1, spans.length)
                        .map(i -> Long.signum(spans[i] - spans[i - 1]))
                        .sum())
                == spans.length - 1;
    }

    private static Room around(Grid frame) {
        return new Room(
                frame.originX(), frame.originY(), frame.originX() + frame.width(), frame.originY() + frame.height());
    }

    private Room and(Room other) {
        return new Room(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** The points of a frame, in the whole room. */
    public Grid holding(Grid frame) {
        List<Vec> points = new ArrayList<>();
        frame.forEach((x, y, tile) -> points.add(new Vec(x, y)));
        return Grid.torus(
                Residues.generate(
                        (int) (right - left),
                        points.size(),
                        i -> frame.originX() - left + points.get(i).x()),
                Residues.generate(
                        (int) (bottom - top),
                        points.size(),
                        i -> frame.originY() - top + points.get(i).y()));
    }
}

package rho.internal.picture;

import java.util.function.Function;
import rho.grid.Residues;
import rho.grid.Size;
import java.util.Optional;
import rho.internal.cycle.Budget;
import java.util.stream.LongStream;
import rho.grid.Vec;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import rho.grid.Grid;
import rho.internal.cycle.Orbit;
/** The box that a run's points stay in, if they wrap round or bounce. Their frames then have a period, and no single peak. */
public record Room(long left, long top, long right, long bottom) {
    private static final long WORK_ON_A_LOOP = 1 << 26;

    /** Nothing unless the run soon shows a loop in which something moves. */
    public static <S> Optional<Room> of(Orbit<S> orbit, Function<S, Grid> picture) {
        return orbit.loopWithin(new Budget(WORK_ON_A_LOOP))
            .filter(loop -> loop.isWhole() && !loop.period().equals(BigInteger.ONE) && loop.endsBy(PictureSearch.MAX_FRAMES))
            .flatMap(loop -> LongStream.range(0, loop.start().add(loop.period()).longValue()).mapToObj(orbit.states()).map(picture).map(Room::around).reduce(Room::and))
            .filter(room -> (double) (room.right - room.left) * (room.bottom - room.top) <= Size.MAX_AREA && room.right > room.left);
    }

    private static Room around(Grid frame) { return new Room(frame.originX(), frame.originY(), frame.originX() + frame.width(), frame.originY() + frame.height()); }

    private Room and(Room other) { return new Room(Math.min(left, other.left), Math.min(top, other.top), Math.max(right, other.right), Math.max(bottom, other.bottom)); }

    /** The points of a frame, in the whole room. */
    public Grid holding(Grid frame) {
        List<Vec> points = new ArrayList<>();
        frame.forEach((x, y, tile) -> points.add(new Vec(x, y)));
        return Grid.torus(
            Residues.generate((int) (right - left), points.size(), i -> frame.originX() - left + points.get(i).x()),
            Residues.generate((int) (bottom - top), points.size(), i -> frame.originY() - top + points.get(i).y()));
    }
}

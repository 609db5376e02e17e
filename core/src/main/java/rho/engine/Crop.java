package rho.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import rho.grid.Grid;
import rho.grid.Vec;
import rho.internal.cells.Gaps;

/** Cuts a picture out of the frame in which a search found it. */
public final class Crop {
    /** A group of touching cells belongs to the picture if the largest group is at most this many times its size. */
    private static final int SMALLEST_SHARE = 8;

    private record Span(int from, int length) {}

    private Crop() {}

    /**
     * Returns the smallest box around the large groups of touching cells, with each occupied cell in it as {@code #}. A
     * picture that crosses a wrapped edge is put together. Points on an endless plane all belong to the picture. An
     * empty frame is returned as it is.
     */
    public static Grid toPicture(Grid frame) {
        List<Vec> picture = largeGroups(frame);
        if (picture.isEmpty()) {
            return frame;
        }
        Span columns = span(picture.stream().mapToInt(Vec::x).toArray(), frame.width(), frame.wraps());
        Span rows = span(picture.stream().mapToInt(Vec::y).toArray(), frame.height(), frame.wraps());
        List<Vec> inside = new ArrayList<>();
        frame.forEach((frameX, frameY, tile) -> {
            int x = Math.floorMod(frameX - columns.from(), frame.width());
            int y = Math.floorMod(frameY - rows.from(), frame.height());
            if (x < columns.length() && y < rows.length()) {
                inside.add(new Vec(x, y));
            }
        });
        return Grid.points(inside, Vec::x, Vec::y).plain('#');
    }

    private static List<Vec> largeGroups(Grid frame) {
        Set<Vec> seen = new HashSet<>();
        List<List<Vec>> groups = new ArrayList<>();
        frame.forEach((x, y, tile) -> {
            if (seen.add(new Vec(x, y))) {
                groups.add(group(frame, new Vec(x, y), seen));
            }
        });
        int largest = groups.stream().mapToInt(List::size).max().orElse(0);
        return groups.stream()
                .filter(group -> frame.unbounded() || group.size() * SMALLEST_SHARE >= largest)
                .flatMap(List::stream)
                .toList();
    }

    private static List<Vec> group(Grid frame, Vec first, Set<Vec> seen) {
        List<Vec> group = new ArrayList<>(List.of(first));
        for (int i = 0; i < group.size(); i++) {
            for (Vec direction : Vec.EIGHT) {
                Vec next = group.get(i).plus(direction);
                Vec wrapped = new Vec(Math.floorMod(next.x(), frame.width()), Math.floorMod(next.y(), frame.height()));
                if (frame.occupied(next.x(), next.y()) && seen.add(wrapped)) {
                    group.add(wrapped);
                }
            }
        }
        return group;
    }

    /** The shortest stretch that holds some places. Where the side wraps, it starts after the widest gap. */
    private static Span span(int[] places, int side, boolean wraps) {
        Arrays.sort(places);
        int from = wraps ? Gaps.afterWidest(places, side, 1) : places[0];
        return new Span(
                from,
                1
                        + Arrays.stream(places)
                                .map(place -> Math.floorMod(place - from, side))
                                .max()
                                .orElseThrow());
    }
}

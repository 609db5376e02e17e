package rho.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import rho.grid.Grid;

/** Draws the part of a frame that holds its picture, two rows to a line, so that cells come out square in a terminal. */
final class Sketch {
    /** A picture that is wider or taller is shrunk. */
    private static final int LARGEST = 200;

    /** A group of touching cells belongs to the picture if the largest group is at most this many times its size. */
    private static final int SMALLEST_SHARE = 8;

    private record Span(int from, int length) {}

    private Sketch() {}

    static String of(Grid frame) {
        List<Long> picture = picture(frame);
        if (picture.isEmpty()) {
            return "(an empty frame)";
        }
        Span columns = span(picture.stream().mapToInt(Sketch::x).toArray(), frame.width(), frame.wraps());
        Span rows = span(picture.stream().mapToInt(Sketch::y).toArray(), frame.height(), frame.wraps());
        int shrink = (Math.max(columns.length(), rows.length()) - 1) / LARGEST + 1;
        int[][] halves = new int[(rows.length() - 1) / shrink / 2 + 1][(columns.length() - 1) / shrink + 1];
        frame.forEach((frameX, frameY, tile) -> {
            int x = Math.floorMod(frameX - columns.from(), frame.width());
            int y = Math.floorMod(frameY - rows.from(), frame.height());
            if (x < columns.length() && y < rows.length()) {
                halves[y / shrink / 2][x / shrink] |= 1 << (y / shrink % 2);
            }
        });
        List<String> lines = new ArrayList<>();
        for (int[] row : halves) {
            StringBuilder line = new StringBuilder();
            for (int half : row) {
                line.append(" ▀▄█".charAt(half));
            }
            lines.add(line.toString().stripTrailing());
        }
        return String.join("\n", lines) + (shrink > 1 ? "\n(shrunk " + shrink + " times)" : "");
    }

    /** The cells of the large groups, without the stray ones around them. */
    private static List<Long> picture(Grid frame) {
        Set<Long> seen = new HashSet<>();
        List<List<Long>> groups = new ArrayList<>();
        frame.forEach((x, y, tile) -> {
            if (seen.add(cell(x, y))) {
                groups.add(group(frame, cell(x, y), seen));
            }
        });
        int largest = groups.stream().mapToInt(List::size).max().orElse(0);
        return groups.stream()
                .filter(group -> frame.unbounded() || group.size() * SMALLEST_SHARE >= largest)
                .flatMap(List::stream)
                .toList();
    }

    private static List<Long> group(Grid frame, long first, Set<Long> seen) {
        List<Long> group = new ArrayList<>(List.of(first));
        for (int i = 0; i < group.size(); i++) {
            for (int around = 0; around < 9; around++) {
                int x = x(group.get(i)) + around % 3 - 1;
                int y = y(group.get(i)) + around / 3 - 1;
                long next = cell(Math.floorMod(x, frame.width()), Math.floorMod(y, frame.height()));
                if (frame.occupied(x, y) && seen.add(next)) {
                    group.add(next);
                }
            }
        }
        return group;
    }

    /** The shortest stretch that holds some places. Where the side wraps, it starts after the widest gap. */
    private static Span span(int[] places, int side, boolean wraps) {
        Arrays.sort(places);
        Span span = new Span(places[0], places[places.length - 1] - places[0] + 1);
        for (int i = 1; wraps && i < places.length; i++) {
            int length = side - (places[i] - places[i - 1] - 1);
            span = length < span.length() ? new Span(places[i], length) : span;
        }
        return span;
    }

    private static long cell(int x, int y) {
        return (long) y * Integer.MAX_VALUE + x;
    }

    private static int x(long cell) {
        return (int) (cell % Integer.MAX_VALUE);
    }

    private static int y(long cell) {
        return (int) (cell / Integer.MAX_VALUE);
    }
}

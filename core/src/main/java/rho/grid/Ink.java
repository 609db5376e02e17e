package rho.grid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import rho.internal.cells.Gaps;

/**
 * The cells of a grid that may be a line of letters, without the margins.
 *
 * @param columns by their distance from the line's start, without the blank ones; bit y is set where row y has ink
 */
record Ink(int height, NavigableMap<Integer, Integer> columns) {
    /** Every glyph leaves more than a quarter of its box blank, so a rarer tile is not the paper. */
    private static final int PAPER_SHARE = 4;

    /**
     * Each way to see a grid as one line of ink on paper of a single tile. The paper is the background, or another tile
     * that fills the whole grid, or one that fills a sheet lying on the background.
     */
    static List<Ink> readings(Grid grid) {
        List<Ink> readings = new ArrayList<>();
        line(grid, grid::forEach).ifPresent(readings::add);
        Map<Integer, Long> counts = new HashMap<>();
        grid.forEach((x, y, tile) -> counts.merge(tile, 1L, Long::sum));
        for (Sheet sheet : List.of(new Sheet(0, 0, grid.width(), grid.height()), Sheet.aroundOccupied(grid))) {
            counts.forEach((paper, count) -> {
                if (count * PAPER_SHARE >= sheet.area()) {
                    line(grid, visitor -> sheet.visitAllBut(paper, grid, visitor))
                            .ifPresent(readings::add);
                }
            });
        }
        return readings;
    }

    private static Optional<Ink> line(Grid grid, Consumer<Grid.Visitor> cells) {
        NavigableSet<Integer> rows = new TreeSet<>();
        cells.accept((x, y, tile) -> rows.add(y));
        if (rows.isEmpty() || rows.size() >= Integer.SIZE) {
            return Optional.empty();
        }
        int top = grid.wraps() ? afterWidestGap(rows, grid.height(), 1) : rows.first();
        if (rows.stream().anyMatch(y -> Math.floorMod(y - top, grid.height()) >= rows.size())) {
            return Optional.empty();
        }
        NavigableMap<Integer, Integer> columns = new TreeMap<>();
        cells.accept((x, y, tile) -> columns.merge(x, 1 << Math.floorMod(y - top, grid.height()), (a, b) -> a | b));
        int left = grid.wraps()
                ? afterWidestGap(columns.navigableKeySet(), grid.width(), spaceWidth(rows.size()))
                : columns.firstKey();
        NavigableMap<Integer, Integer> fromStart = new TreeMap<>();
        columns.forEach((x, column) -> fromStart.put(Math.floorMod(x - left, grid.width()), column));
        return Optional.of(new Ink(rows.size(), fromStart));
    }

    /** In each font, a letter that is left out leaves a gap as wide as the letters are high. */
    static int spaceWidth(int height) {
        return height;
    }

    /** Where ink begins on a side that wraps. Gaps narrower than the least lie between letters, and do not count. */
    private static int afterWidestGap(NavigableSet<Integer> places, int side, int least) {
        return Gaps.afterWidest(places.stream().mapToInt(place -> place).toArray(), side, least);
    }

    /** The columns from one place up to the next blank column. */
    List<Integer> runFrom(int x) {
        List<Integer> run = new ArrayList<>();
        for (Integer column = columns.get(x); column != null; column = columns.get(x + run.size())) {
            run.add(column);
        }
        return run;
    }

    private record Sheet(int left, int top, int right, int bottom) {
        static Sheet aroundOccupied(Grid grid) {
            int[] box = {grid.width(), grid.height(), 0, 0};
            grid.forEach((x, y, tile) -> {
                box[0] = Math.min(box[0], x);
                box[1] = Math.min(box[1], y);
                box[2] = Math.max(box[2], x + 1);
                box[3] = Math.max(box[3], y + 1);
            });
            return new Sheet(box[0], box[1], box[2], box[3]);
        }

        long area() {
            return (long) (right - left) * (bottom - top);
        }

        void visitAllBut(int paper, Grid grid, Grid.Visitor visitor) {
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    if (grid.get(x, y) != paper) {
                        visitor.visit(x, y, grid.get(x, y));
                    }
                }
            }
        }
    }
}

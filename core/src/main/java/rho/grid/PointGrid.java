package rho.grid;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rho.grid.Layout.Edges;

/**
 * Points in any order, some perhaps on one cell. A search makes thousands of these and only counts them, so they are
 * sorted into cells when someone first asks for a cell.
 */
final class PointGrid extends Grid {
    private final int[] xs;
    private final int[] ys;

    /** Threads may race to set this: each makes an equal, immutable grid. */
    private @Nullable Grid cells;

    private PointGrid(Layout layout, int[] xs, int[] ys) {
        super(layout);
        if (xs.length != ys.length) {
            throw new IllegalArgumentException(xs.length + " x coordinates, but " + ys.length + " y coordinates");
        }
        this.xs = xs;
        this.ys = ys;
    }

    static PointGrid within(Layout layout, int[] xs, int[] ys) {
        return new PointGrid(layout, checkedCopy(xs, layout.width()), checkedCopy(ys, layout.height()));
    }

    private static int[] checkedCopy(int[] places, int side) {
        int[] copy = places.clone();
        int signs = 0;
        for (int place : copy) {
            signs |= place | (side - 1 - place);
        }
        if (signs < 0) {
            throw new IllegalArgumentException("a point lies outside a side of " + side);
        }
        return copy;
    }

    static PointGrid around(long[] xs, long[] ys) {
        long left = Arrays.stream(xs).min().orElse(0);
        long top = Arrays.stream(ys).min().orElse(0);
        int[] columns = offsets(xs, left);
        int[] rows = offsets(ys, top);
        int width = Arrays.stream(columns).max().orElse(-1) + 1;
        int height = Arrays.stream(rows).max().orElse(-1) + 1;
        return new PointGrid(new Layout(width, height, '.', left, top, Edges.UNBOUNDED), columns, rows);
    }

    private static int[] offsets(long[] places, long least) {
        int[] offsets = new int[places.length];
        for (int i = 0; i < places.length; i++) {
            if (Long.compareUnsigned(places[i] - least, Integer.MAX_VALUE) >= 0) {
                throw new GridTooLargeException("points at " + least + " and " + places[i]
                        + " make a grid too large: a side is at most 2,147,483,647 cells");
            }
            offsets[i] = (int) (places[i] - least);
        }
        return offsets;
    }

    /** Whether an array with an entry for each cell is small, or within so many entries for each point. */
    private boolean fitsAnArray(int cellsPerPoint) {
        long area = (long) width() * height();
        return area <= Math.min(Size.MAX_AREA, Math.max(1 << 14, (long) cellsPerPoint * xs.length));
    }

    private Grid cells() {
        Grid known = cells;
        if (known == null) {
            known = fitsAnArray(32) ? dense() : sparse();
            cells = known;
        }
        return known;
    }

    private Grid dense() {
        int[] tiles = DenseGrid.emptyTiles(layout);
        for (int i = 0; i < xs.length; i++) {
            int cell = ys[i] * width() + xs[i];
            tiles[cell] = stacked(tiles[cell]);
        }
        return new DenseGrid(layout, tiles);
    }

    private Grid sparse() {
        long[] places = new long[xs.length];
        Arrays.setAll(places, i -> layout.index(xs[i], ys[i]));
        Arrays.sort(places);
        int[] tiles = new int[places.length];
        int last = -1;
        for (long place : places) {
            if (last < 0 || places[last] != place) {
                places[++last] = place;
            }
            tiles[last] = stacked(tiles[last]);
        }
        return new SparseGrid(layout, Arrays.copyOf(places, last + 1), Arrays.copyOf(tiles, last + 1));
    }

    /** The tile after one more point arrives. */
    private static int stacked(int tile) {
        return tile < '1' ? '1' : Math.min(tile + 1, '9');
    }

    /** Adds the points one by one, and counts the earlier ones around each. */
    @Override
    public long touching() {
        int width = width();
        int height = height();
        if (!wraps() || width < 3 || height < 3 || !fitsAnArray(2048)) {
            return super.touching();
        }
        byte[] seen = new byte[width * height];
        long pairs = 0;
        for (int i = 0; i < xs.length; i++) {
            int x = xs[i];
            int row = ys[i] * width;
            if (seen[row + x] == 0) {
                int left = (x == 0 ? width : x) - 1;
                int right = x == width - 1 ? 0 : x + 1;
                int above = (row == 0 ? seen.length : row) - width;
                int below = row + width == seen.length ? 0 : row + width;
                pairs += seen[above + left] + seen[above + x] + seen[above + right];
                pairs += seen[row + left] + seen[row + right];
                pairs += seen[below + left] + seen[below + x] + seen[below + right];
                seen[row + x] = 1;
            }
        }
        return pairs;
    }

    @Override
    public int[] columnCounts() {
        return tally(xs, width());
    }

    @Override
    public int[] rowCounts() {
        return tally(ys, height());
    }

    private static int[] tally(int[] places, int side) {
        int[] counts = new int[side];
        for (int place : places) {
            counts[place]++;
        }
        return counts;
    }

    @Override
    public int get(int x, int y) {
        return cells().get(x, y);
    }

    @Override
    public void forEach(Visitor visitor) {
        cells().forEach(visitor);
    }

    @Override
    public Grid edit(Consumer<Canvas> edits) {
        return cells().edit(edits);
    }

    @Override
    Grid blank(Layout layout) {
        return cells().blank(layout);
    }

    @Override
    long tileSum() {
        return cells().tileSum();
    }
}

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

    /** Threads may race to set these two: each makes an equal, immutable value. */
    private @Nullable Grid cells;

    private @Nullable Touching counted;

    private PointGrid(Layout layout, int[] xs, int[] ys) {
        super(layout);
        if (xs.length != ys.length) {
            throw new IllegalArgumentException(xs.length + " x coordinates, but " + ys.length + " y coordinates");
        }
        this.xs = xs;
        this.ys = ys;
    }

    static PointGrid within(Residues xs, Residues ys) {
        return new PointGrid(new Layout(xs.modulus(), ys.modulus(), '.', 0, 0, Edges.WRAPPED), xs.values, ys.values);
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

    @Override
    public long touching() {
        Touching quick = counted();
        return quick == null ? super.touching() : quick.pairs();
    }

    @Override
    public int count() {
        Touching quick = counted();
        return quick == null ? super.count() : quick.cells();
    }

    private @Nullable Touching counted() {
        Touching known = counted;
        if (known == null && wraps() && fitsAnArray(4096)) {
            known = Touching.onTorus(width(), height(), xs, ys);
            counted = known;
        }
        return known;
    }

    @Override
    public int[] columnCounts(int sample) {
        return tally(xs, width(), sample);
    }

    @Override
    public int[] rowCounts(int sample) {
        return tally(ys, height(), sample);
    }

    private static int[] tally(int[] places, int side, int sample) {
        int[] counts = new int[side];
        int stride = Math.max(1, places.length / Math.max(1, sample));
        for (int i = 0, end = places.length / stride; i < end; i++) {
            counts[places[i * stride]]++;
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

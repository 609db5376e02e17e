package rho.grid;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import rho.grid.Layout.Edges;

/**
 * An immutable rectangle of tiles. A tile is a code point or any other number, and a cell is <em>occupied</em>
 * unless it holds the {@link #background()}. The top left cell is 0,0, and y grows downward.
 *
 * <p>A grid made {@linkplain #points from points} costs as much as its points do, however far apart they lie, as long
 * as it is read through {@link #forEach}.
 *
 * <p>Two grids are equal if they have the same size, tiles, background, {@linkplain #originX origin} and kind of edge
 * (fixed, {@linkplain #wraps wrapped}, {@link #unbounded} or {@link #partial}), however they are stored. A step can read
 * all of these, so looking alike is not enough: a glider of points that has moved on is a new state, and a grid of
 * points never equals one with fixed edges. To compare only the looks, compare {@link #toString()}.
 */
public abstract sealed class Grid permits DenseGrid, SparseGrid, PointGrid, CodedGrid {
    /** Receives one cell. */
    @FunctionalInterface
    public interface Visitor {
        /** Takes the cell at x,y. */
        void visit(int x, int y, int tile);
    }

    /** Decides one cell of a new grid. */
    @FunctionalInterface
    public interface Rule {
        /** Returns the tile that replaces this one. */
        int apply(int x, int y, int tile);
    }

    /** The copy that {@link #edit} works on. It is valid only during that call, and only within the grid. */
    public interface Canvas {
        /** Returns the tile at x,y, with the edits so far. */
        int get(int x, int y);

        /** Puts a tile at x,y. */
        void set(int x, int y, int tile);
    }

    /** An array of all cells is the quickest to read. Beyond 64 MiB, a nearly empty grid does without one. */
    private static final int ALWAYS_DENSE = 1 << 24;

    final Layout layout;
    private int hash;

    Grid(Layout layout) {
        this.layout = layout;
    }

    /** Makes a grid from rows of one length. */
    public static Grid of(List<String> rows, int background) {
        int width =
                rows.isEmpty() ? 0 : rows.get(0).codePointCount(0, rows.get(0).length());
        Layout layout = new Layout(new Size(width, rows.size()), background, Edges.FIXED);
        int[] tiles = new int[layout.area()];
        int cell = 0;
        for (String row : rows) {
            if (row.codePointCount(0, row.length()) != width) {
                throw new IllegalArgumentException("the rows of a grid must have one length");
            }
            for (int i = 0; i < row.length(); i += Character.charCount(tiles[cell++])) {
                tiles[cell] = row.codePointAt(i);
            }
        }
        return new DenseGrid(layout, tiles);
    }

    /** Makes a grid by asking for the tile at each x and y, in reading order. */
    public static Grid of(Size size, int background, IntBinaryOperator tileAt) {
        Layout layout = new Layout(size, background, Edges.FIXED);
        if (layout.area() <= ALWAYS_DENSE) {
            return DenseGrid.fill(layout, tileAt);
        }
        SparseCanvas canvas = new SparseCanvas(layout);
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                int tile = tileAt.applyAsInt(x, y);
                if (tile != background) {
                    canvas.set(x, y, tile);
                }
            }
        }
        return canvas.finish();
    }

    /**
     * Makes the smallest grid around some points of an endless plane. A cell shows how many points stand on it, from
     * {@code 1} to {@code 9} (for nine or more), and the background is a dot.
     *
     * @throws GridTooLargeException if a side would pass {@link Integer#MAX_VALUE}
     */
    public static <P> Grid points(Collection<P> points, ToLongFunction<? super P> x, ToLongFunction<? super P> y) {
        return PointGrid.around(
                points.stream().mapToLong(x).toArray(),
                points.stream().mapToLong(y).toArray());
    }

    /** Makes a grid whose edges wrap, with the two moduli for its sides. The points show as in {@link #points}. */
    public static Grid torus(Residues xs, Residues ys) {
        return PointGrid.within(xs, ys);
    }

    /** Returns the number of columns. */
    public final int width() {
        return layout.width();
    }

    /** Returns the number of rows. */
    public final int height() {
        return layout.height();
    }

    /** Returns the tile of an empty cell, which is also what lies outside the grid. */
    public final int background() {
        return layout.background();
    }

    /** Returns where column 0 lies in the puzzle's plane: 0, unless it is {@link #unbounded} or {@link #partial}. */
    public final long originX() {
        return layout.originX();
    }

    /** Returns where row 0 lies in the puzzle's plane: 0, unless it is {@link #unbounded} or {@link #partial}. */
    public final long originY() {
        return layout.originY();
    }

    /** Tells whether opposite edges touch. */
    public final boolean wraps() {
        return layout.edges() == Edges.WRAPPED;
    }

    /** Tells whether the edges merely follow the outermost cells of a plane, or the outermost {@link #points}. */
    public final boolean unbounded() {
        return layout.edges() == Edges.UNBOUNDED;
    }

    /** Tells whether this is a window on a {@link Plane}, which may have more cells beyond the edges. */
    public final boolean partial() {
        return layout.edges() == Edges.PARTIAL;
    }

    /**
     * Returns the plane whose {@linkplain Plane#frame frame} this is, so that a viewer can show more of it. A partial frame
     * equals only a frame of an equal plane.
     */
    public Optional<Plane> plane() {
        return Optional.empty();
    }

    /** Returns the tile at x,y. Beyond an edge that wraps lies the far side, and beyond any other the background. */
    public abstract int get(int x, int y);

    /** What {@link #get} gives outside the grid. */
    final int outside(int x, int y) {
        boolean hasFarSide = wraps() && width() > 0 && height() > 0;
        return hasFarSide ? get(Math.floorMod(x, width()), Math.floorMod(y, height())) : background();
    }

    /** Returns the tile at x,y, as {@link #get} does. */
    public final int at(int x, int y) {
        return get(x, y);
    }

    /** Returns the tile at a place, as {@link #get} does. */
    public final int at(Vec place) {
        return at(place.x(), place.y());
    }

    /** Tells whether a place lies within the grid's width and height. */
    public final boolean contains(Vec place) {
        return layout.contains(place.x(), place.y());
    }

    /** Tells whether x,y holds anything but the background, across edges that wrap. */
    public final boolean occupied(int x, int y) {
        return at(x, y) != background();
    }

    /** Returns the places that hold a tile, which may be the background, in reading order. */
    public final List<Vec> find(int tile) {
        List<Vec> places = new ArrayList<>();
        Visitor collect = (x, y, found) -> {
            if (found == tile) {
                places.add(new Vec(x, y));
            }
        };
        if (tile == background()) {
            for (int cell = 0, area = layout.area(); cell < area; cell++) {
                collect.visit(cell % width(), cell / width(), get(cell % width(), cell / width()));
            }
        } else {
            forEach(collect);
        }
        return Collections.unmodifiableList(places);
    }

    /** Visits the occupied cells in reading order. */
    public abstract void forEach(Visitor visitor);

    /** Counts the occupied cells. */
    public int count() {
        int[] count = {0};
        forEach((x, y, tile) -> count[0]++);
        return count[0];
    }

    /** Counts the cells that hold a tile, which may be the background. */
    public final long count(int tile) {
        if (tile == background()) {
            return (long) width() * height() - count();
        }
        return countOccupied(tile);
    }

    int countOccupied(int tile) {
        int[] count = {0};
        forEach((x, y, found) -> count[0] += found == tile ? 1 : 0);
        return count[0];
    }

    /** Counts a tile among the eight cells around x,y, across edges that wrap. */
    public final int neighbours(int x, int y, int tile) {
        if (this instanceof DenseGrid dense && layout.surrounds(x, y)) {
            return dense.innerNeighbours(x, y, tile);
        }
        int count = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                count += (dx != 0 || dy != 0) && at(x + dx, y + dy) == tile ? 1 : 0;
            }
        }
        return count;
    }

    /** Counts a tile among the cells in some directions from x,y, such as {@link Vec#FOUR}, across edges that wrap. */
    public final int neighbours(int x, int y, int tile, List<Vec> directions) {
        int count = 0;
        for (Vec direction : directions) {
            count += at(x + direction.x(), y + direction.y()) == tile ? 1 : 0;
        }
        return count;
    }

    /** Counts the pairs of occupied cells that touch at a side or a corner, across edges that wrap. */
    public long touching() {
        long[] ends = {0};
        forEach((x, y, tile) -> ends[0] += 8 - neighbours(x, y, background()));
        return ends[0] / 2;
    }

    /**
     * Returns the length of the longest unbroken run of occupied cells along a row, a column or a diagonal, or 0 if it
     * has fewer than {@code least}. A run goes on across an edge that wraps, but at most once round a side.
     */
    public final int longestRun(int least) {
        int longest = longestRunOfAtLeast(least);
        return longest < least ? 0 : longest;
    }

    int longestRunOfAtLeast(int least) {
        return Runs.longestOfAtLeast(this, least);
    }

    /**
     * Counts the occupied cells of each column. A grid made from points counts the points instead, and of many more than
     * {@code sample}, only about so many.
     */
    public int[] columnCounts(int sample) {
        int[] counts = new int[width()];
        forEach((x, y, tile) -> counts[x]++);
        return counts;
    }

    /** Counts the occupied cells of each row, as {@link #columnCounts} does for columns. */
    public int[] rowCounts(int sample) {
        int[] counts = new int[height()];
        forEach((x, y, tile) -> counts[y]++);
        return counts;
    }

    /** Applies a rule to every cell in reading order, the empty ones too. The rule sees only the old grid. */
    public final Grid map(Rule rule) {
        int[] old = tiles();
        int[] mapped = new int[old.length];
        for (int y = 0, cell = 0, width = width(), height = height(); y < height; y++) {
            for (int x = 0; x < width; x++, cell++) {
                mapped[cell] = rule.apply(x, y, old[cell]);
            }
        }
        return new DenseGrid(layout, mapped);
    }

    /** Every cell's tile in reading order, to be read only. */
    int[] tiles() {
        int[] tiles = DenseGrid.emptyTiles(layout);
        forEach((x, y, tile) -> tiles[y * width() + x] = tile);
        return tiles;
    }

    /** Returns a copy with some cells changed, at the cost of one copy however many they are. */
    public abstract Grid edit(Consumer<Canvas> edits);

    /** Returns this grid with one tile in every occupied cell, so that {@link #points} show without their digits. */
    public final Grid plain(int tile) {
        return edit(canvas -> forEach((x, y, old) -> canvas.set(x, y, tile)));
    }

    /** Returns this grid turned a quarter clockwise. */
    public final Grid rotate() {
        return blank(layout.turned()).edit(canvas -> forEach((x, y, tile) -> canvas.set(height() - 1 - y, x, tile)));
    }

    /** Returns this grid with edges that wrap. */
    public final Grid wrapped() {
        return blank(layout.wrapped()).edit(canvas -> forEach(canvas::set));
    }

    /** An empty grid that stores its tiles as this one does. */
    abstract Grid blank(Layout layout);

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Grid grid
                && layout.equals(grid.layout)
                && hashCode() == grid.hashCode()
                && sameTiles(grid)
                && (!partial() || plane().equals(grid.plane()));
    }

    boolean sameTiles(Grid other) {
        boolean[] same = {count() == other.count()};
        forEach((x, y, tile) -> same[0] &= other.get(x, y) == tile);
        return same[0];
    }

    @Override
    public final int hashCode() {
        if (hash == 0) {
            hash = Long.hashCode(tileSum() + 31 * originX() + 1_000_003 * originY());
        }
        return hash;
    }

    /** The sum of {@link TileHash#of} over all cells. */
    abstract int tileSum();

    /**
     * Returns the rows, with a line feed between each two. If any cell holds no printable character, as in a grid of
     * small numbers, every tile is written as a number, in aligned columns.
     *
     * @throws GridTooLargeException if there are more than {@link Size#MAX_AREA} cells
     */
    @Override
    public final String toString() {
        return GridText.of(this);
    }
}

package rho.grid;

import java.math.BigInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rho.grid.Layout.Edges;
import rho.internal.cells.Quadtree;
import rho.internal.cells.QuadtreeBuilder;
import rho.internal.cells.Region;
import rho.internal.cells.TileCodes;
import rho.internal.cells.Translation;
import rho.internal.cells.Viewport;

/**
 * An immutable plane of tiles without edges: the state of a cellular automaton that may grow for ever. All but finitely
 * many cells hold the {@link #background()}, which a {@link CellRule} may change. Parts that look alike are stored once,
 * so a plane can hold far more cells than a computer has bytes.
 *
 * <p>Two planes are equal if they have the same tile in every cell. A pattern that has moved is a different plane.
 */
public final class Plane {
    /** A rectangle of cells, from its top left one. */
    public record Bounds(BigInteger left, BigInteger top, BigInteger width, BigInteger height) {}

    /** The longest side of a frame. */
    private static final int FRAME_SIDE = 1024;

    final Quadtree tree;

    /** Is for rho's own readers: a quadtree is no part of the API. */
    public Plane(Quadtree tree) {
        this.tree = tree;
    }

    /**
     * Makes a plane with a grid's tiles and background. The grid's top left cell lies at its origin, which is 0,0 for a
     * grid that was read from an input.
     */
    public static Plane of(Grid grid) {
        QuadtreeBuilder builder = new QuadtreeBuilder(grid.background());
        grid.forEach(
                (x, y, tile) -> builder.set(Math.addExact(grid.originX(), x), Math.addExact(grid.originY(), y), tile));
        return new Plane(builder.build());
    }

    /**
     * Makes a plane from cells in any order, as in {@code Plane.of('.', cells -> cells.visit(-3, 7, '#'))}. A later tile
     * replaces an earlier one. There may be up to 256 different tiles.
     */
    public static Plane of(int background, Consumer<Grid.Visitor> drawing) {
        QuadtreeBuilder builder = new QuadtreeBuilder(background);
        drawing.accept(builder::set);
        return new Plane(builder.build());
    }

    /** Returns the tile that fills the plane far from the pattern. */
    public int background() {
        return tree.background();
    }

    /** Counts the cells that hold anything but the background. */
    public BigInteger count() {
        return tree.count();
    }

    /** Counts the cells that hold a tile, which must not be the background. */
    public BigInteger count(int tile) {
        if (tile == background()) {
            throw new IllegalArgumentException(
                    TileCodes.quote(tile)
                            + " has no count: it is the background now, and fills an endless plane; count() counts the cells that differ from it");
        }
        return tree.count(tile);
    }

    /** Returns the smallest rectangle around the cells that differ from the background; all zero if there is none. */
    public Bounds bounds() {
        Region whole = Region.around(tree);
        return new Bounds(whole.left(), whole.top(), whole.width(), whole.height());
    }

    /** Returns this pattern, so far to the right and so far down. */
    public Plane moved(BigInteger dx, BigInteger dy) {
        return dx.signum() == 0 && dy.signum() == 0 ? this : new Plane(Translation.of(tree, dx, dy));
    }

    /**
     * Visits the cells that differ from the background, in no useful order.
     *
     * @throws GridTooLargeException if a coordinate passes an {@code int}, or there are more than {@link Size#MAX_AREA} cells
     */
    public void forEach(Grid.Visitor visitor) {
        Region whole = Region.around(tree);
        long left = whole.left().longValue();
        long top = whole.top().longValue();
        if (!whole.fitsInInts() || count().compareTo(BigInteger.valueOf(Size.MAX_AREA)) > 0) {
            throw new GridTooLargeException(
                    "the pattern is too large to list: the limits are 67,108,864 cells, and 2,147,483,647 for a coordinate");
        }
        new Viewport(tree, whole, 0).forEach((x, y, tile) -> visitor.visit((int) (left + x), (int) (top + y), tile));
    }

    /** Returns the tile at x,y. To read many cells, take a {@link #window}. */
    public int at(long x, long y) {
        return window(x, y, new Size(1, 1)).get(0, 0);
    }

    /** Returns the cells of a rectangle, as a {@linkplain Grid#partial partial} grid whose origin is the given top left corner. */
    public Grid window(long left, long top, Size size) {
        return overview(BigInteger.valueOf(left), BigInteger.valueOf(top), size, 0);
    }

    /**
     * Returns a {@link #window} from afar: each of its cells stands for a square of 2^level cells a side, and holds the
     * greatest tile in that square that differs from the background, if there is one. The corner counts such squares too.
     */
    public Grid overview(BigInteger left, BigInteger top, Size size, int level) {
        if (level < 0) {
            throw new IllegalArgumentException("a level cannot be negative: " + level);
        }
        Region region = new Region(left, top, BigInteger.valueOf(size.width()), BigInteger.valueOf(size.height()));
        return grid(region, level, Edges.PARTIAL, null);
    }

    /**
     * Returns a grid to look at. If the pattern is at most 1,024 cells wide and high, it is the smallest grid around it,
     * and {@linkplain Grid#unbounded unbounded}. Otherwise it is a {@link #window}: on 0,0, or if nothing stands
     * near there, on some part of the pattern. Its origin says where it lies, but is 0,0 if that passes 64 bits.
     */
    public Grid frame() {
        Region whole = Region.around(tree);
        return fitsAFrame(whole)
                ? grid(whole, 0, Edges.UNBOUNDED, this)
                : grid(Region.occupiedSquare(tree, FRAME_SIDE), 0, Edges.PARTIAL, this);
    }

    private static boolean fitsAFrame(Region region) {
        return region.width().max(region.height()).compareTo(BigInteger.valueOf(FRAME_SIDE)) <= 0;
    }

    private Grid grid(Region region, int level, Edges edges, @Nullable Plane framed) {
        boolean near = region.left().bitLength() < Long.SIZE && region.top().bitLength() < Long.SIZE;
        Layout layout = new Layout(
                region.width().intValueExact(),
                region.height().intValueExact(),
                background(),
                near ? region.left().longValue() : 0,
                near ? region.top().longValue() : 0,
                edges);
        int[] tiles = DenseGrid.emptyTiles(layout);
        new Viewport(tree, region, level).forEach((x, y, tile) -> tiles[(int) (y * layout.width() + x)] = tile);
        return new DenseGrid(layout, tiles, framed);
    }

    /**
     * Returns the text of an RLE file, without a final line feed. It gives the position if that fits in an {@code int}.
     *
     * @param tiles the tile of each state, as for {@code PatternFile.plane}
     * @param rule the name to write, such as {@code B3/S23}
     * @throws GridTooLargeException if a side passes an {@code int}, or there are more than {@link Size#MAX_AREA} cells
     */
    public String toRle(String tiles, String rule) {
        return new PlaneText(tree, tiles, rule).rle();
    }

    /** Returns the text of a macrocell file, as {@link #toRle} does. That format holds a pattern of any size. */
    public String toMacrocell(String tiles, String rule) {
        return new PlaneText(tree, tiles, rule).macrocell();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Plane that && tree.equals(that.tree);
    }

    @Override
    public int hashCode() {
        return tree.hashCode();
    }

    /** Returns the rows of the pattern if it fits in a {@link #frame()}, and otherwise its count and its size. */
    @Override
    public String toString() {
        Region whole = Region.around(tree);
        return fitsAFrame(whole)
                ? frame().toString()
                : count() + " cells in a pattern of " + whole.width() + "x" + whole.height();
    }
}

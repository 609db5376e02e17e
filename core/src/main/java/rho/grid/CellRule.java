package rho.grid;

import java.lang.ref.SoftReference;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import rho.internal.cells.Hashlife;
import rho.internal.cells.RuleMemo;
import rho.internal.cells.StepwiseRule;
import rho.internal.cells.TileCodes;

/**
 * The rule of a cellular automaton: the next tile of a cell, from that cell and its eight neighbours. This is the Game
 * of Life:
 *
 * <pre>{@code
 * CellRule.of(".#", cell -> cell.neighbours('#') == 3 || (cell.tile() == '#' && cell.neighbours('#') == 2) ? '#' : '.')
 * }</pre>
 *
 * <p>A rule remembers its results, so make it once and keep it. Threads may share it.
 */
public final class CellRule {
    /** What a rule sees: a cell and the eight around it. */
    public static final class Cell {
        private final int[] nine;

        private Cell(int[] nine) {
            this.nine = nine;
        }

        /** Returns the cell's own tile. */
        public int tile() {
            return at(0, 0);
        }

        /** Returns the tile so far to the right and so far down. Both distances are -1, 0 or 1. */
        public int at(int dx, int dy) {
            if (dx < -1 || dx > 1 || dy < -1 || dy > 1) {
                throw new IllegalArgumentException("a rule sees only one cell far, not to " + dx + "," + dy);
            }
            return nine[4 + 3 * dy + dx];
        }

        /** Returns the neighbour's tile in a direction, such as {@link Vec#LEFT}. */
        public int at(Vec direction) {
            return at(direction.x(), direction.y());
        }

        /** Counts a tile among the eight neighbours. */
        public int neighbours(int tile) {
            int count = tile() == tile ? -1 : 0;
            for (int found : nine) {
                count += found == tile ? 1 : 0;
            }
            return count;
        }

        /** Counts a tile among the neighbours in some directions, such as {@link Vec#FOUR}. */
        public int neighbours(int tile, List<Vec> directions) {
            int count = 0;
            for (Vec direction : directions) {
                count += at(direction) == tile ? 1 : 0;
            }
            return count;
        }
    }

    /**
     * One turn of a {@linkplain #stepwise stepwise} rule.
     *
     * @param <T> what the rule knows of the cells so far
     */
    public interface Reader<T> {
        /** Returns what is known once the tile of one more cell is, which has an index in the rule's order. */
        T read(T known, int index, int tile);
    }

    /** Leaves room for a pool to be copied as it grows, and for the states that a run keeps. */
    private static final double SHARE_OF_HEAP = 0.4;

    /** Not transient, so that whatever the author's function reaches counts as part of the rule. */
    @SuppressWarnings("UnusedVariable")
    private final RuleMemo.Rule next;

    private final transient RuleMemo table;

    /** What earlier steps of planes have worked out. A thread takes it while it works, and a full heap may drop it. */
    private final transient AtomicReference<@Nullable SoftReference<Hashlife>> idle = new AtomicReference<>();

    private CellRule(TileCodes palette, RuleMemo.Rule next) {
        this.next = next;
        this.table = RuleMemo.of(palette, next);
    }

    /**
     * Makes a rule.
     *
     * @param tiles every tile that can occur, up to 256 of them; with four or fewer, steps are fastest
     * @param next gives a cell's next tile. It must depend on its argument alone, and have an answer for any mixture of
     *     the tiles, even one that the puzzle never shows.
     */
    public static CellRule of(String tiles, ToIntFunction<Cell> next) {
        return new CellRule(palette(tiles), nine -> next.applyAsInt(new Cell(nine)));
    }

    /**
     * Makes a rule that reads one cell after another, and keeps only what matters of those so far. With more than four tiles
     * this is the fast form: rho builds a decision tree, in which equal knowledge is one node.
     *
     * @param order the cells to read, as directions from the cell itself, which is 0,0
     * @param start what is known before any is read; like all that the reader returns, an immutable value
     * @param next gives the cell's next tile from what is known after the last
     */
    public static <T> CellRule stepwise(
            String tiles, List<Vec> order, T start, Reader<T> reader, ToIntFunction<T> next) {
        int[] places = new int[order.size()];
        Cell indices = new Cell(new int[] {0, 1, 2, 3, 4, 5, 6, 7, 8});
        for (int i = 0; i < places.length; i++) {
            places[i] = indices.at(order.get(i));
        }
        if (Set.copyOf(order).size() < places.length) {
            throw new IllegalArgumentException("a rule reads each cell once, but its order is " + order);
        }
        return new CellRule(palette(tiles), new StepwiseRule<>(places, start, reader::read, next));
    }

    private static TileCodes palette(String tiles) {
        int[] codePoints = new int[tiles.codePointCount(0, tiles.length())];
        for (int i = 0; i < codePoints.length; i++) {
            codePoints[i] = tiles.codePointAt(tiles.offsetByCodePoints(0, i));
        }
        return new TileCodes(codePoints);
    }

    /** Applies the rule to every cell of a grid. Beyond an edge lies the background, or the far side if it wraps. */
    public Grid step(Grid grid) {
        return grid.width() == 0 || grid.height() == 0
                ? grid
                : CodedGrid.of(grid, table.palette()).step(table);
    }

    /** Applies the rule to every cell of a plane, the background too. */
    public Plane step(Plane plane) {
        return advance(plane, BigInteger.ONE, () -> {});
    }

    /**
     * Returns a plane after any number of steps, exactly. A pattern that repeats itself in space and time takes about
     * as long as the number has digits; a chaotic one may take as long as stepping would.
     *
     * @param check is run often during the work, and may throw to end it
     * @throws OutOfMemoryError if the pattern does not fit in the heap, even after all that can be has been freed
     */
    public Plane advance(Plane plane, BigInteger steps, Runnable check) {
        if (steps.signum() < 0) {
            throw new IllegalArgumentException("a plane cannot be stepped backward: " + steps);
        }
        SoftReference<Hashlife> kept = idle.getAndSet(null);
        Hashlife hashlife = kept == null ? null : kept.get();
        if (hashlife == null) {
            hashlife = new Hashlife(table, (long) (Runtime.getRuntime().maxMemory() * SHARE_OF_HEAP));
        }
        Plane result = new Plane(hashlife.advance(plane.tree, steps, check));
        idle.set(new SoftReference<>(hashlife));
        return result;
    }
}

package rho.slide;

import java.util.List;
import java.util.function.IntSupplier;
import rho.grid.Grid;

/** The rules of tilting: every tile slides as far as it can, and tiles keep their order. */
final class Board {
    /** Stands for the wall's tile where there are no walls. */
    static final int NO_WALL = -1;

    private final Grid start;
    private final int wall;
    private final List<Direction> order;
    private final Lanes columns;
    private final Lanes rows;

    /** The grid's background is the empty cell, and all that is neither that nor a wall is a tile. */
    Board(Grid start, int wall, List<Direction> order) {
        this.start = start;
        this.wall = wall;
        this.order = order;
        this.columns = new Lanes(start, wall, true);
        this.rows = new Lanes(start, wall, false);
    }

    Tiles tiles(int turn) {
        int width = start.width();
        long[] bits = new long[(width * start.height() + 63) / 64];
        start.forEach((x, y, tile) -> bits[(y * width + x) >> 6] |= (tile == wall ? 0L : 1L) << (y * width + x));
        return new Tiles(bits, turn);
    }

    /** Each tile takes the free cell that is furthest along its lane. */
    Tiles tilt(Tiles tiles) {
        Direction direction = order.get(tiles.turn);
        Lanes lanes = lanes(tiles);
        int[] free = (direction.isBackward() ? lanes.first : lanes.last).clone();
        int inward = direction.isBackward() ? lanes.stride : -lanes.stride;
        int[] laneOf = lanes.ofCell;
        long[] before = tiles.bits;
        long[] after = new long[before.length];
        for (int i = 0; i < before.length; i++) {
            for (long word = before[i]; word != 0; word &= word - 1) {
                int lane = laneOf[64 * i + Long.numberOfTrailingZeros(word)];
                int cell = free[lane];
                free[lane] = cell + inward;
                after[cell >> 6] |= 1L << cell;
            }
        }
        return new Tiles(after, (tiles.turn + 1) % order.size());
    }

    /**
     * For each tile after a tilt, which one it was before, both counted in reading order. Tiles keep their order, so
     * the k-th in a lane is still the k-th.
     */
    int[] origins(Tiles before, Tiles after) {
        Lanes lanes = lanes(before);
        int[] old = before.cells();
        // Each lane's tiles are chained together, from its first to its last.
        int[] head = new int[lanes.first.length];
        for (int tile = old.length - 1; tile >= 0; tile--) {
            int lane = lanes.ofCell[old[tile]];
            old[tile] = head[lane];
            head[lane] = tile;
        }
        int[] origins = after.cells();
        for (int tile = 0; tile < origins.length; tile++) {
            int lane = lanes.ofCell[origins[tile]];
            origins[tile] = head[lane];
            head[lane] = old[head[lane]];
        }
        return origins;
    }

    private Lanes lanes(Tiles tiles) {
        return order.get(tiles.turn).isVertical() ? columns : rows;
    }

    /** Draws the board, asking for each tile's look in reading order. */
    Grid draw(Tiles tiles, IntSupplier nextTile) {
        return start.map((x, y, was) ->
                tiles.has(y * start.width() + x) ? nextTile.getAsInt() : was == wall ? wall : start.background());
    }
}

package rho.grid;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A canvas that starts empty, and keeps only its occupied cells until an array of all cells is the better store. */
final class SparseCanvas implements Grid.Canvas {
    /** With one cell in so many occupied, the map takes about a third of the array's memory. */
    private static final int CROWDED = 64;

    private final Layout layout;
    private final long mostOccupied;
    private Map<Long, Integer> occupied = new HashMap<>();
    private int @Nullable [] all;

    SparseCanvas(Layout layout) {
        long area = (long) layout.width() * layout.height();
        this.layout = layout;
        this.mostOccupied = area > Size.MAX_AREA ? Long.MAX_VALUE : area / CROWDED;
    }

    @Override
    public int get(int x, int y) {
        long cell = layout.index(x, y);
        return all != null ? all[(int) cell] : occupied.getOrDefault(cell, layout.background());
    }

    @Override
    public void set(int x, int y, int tile) {
        long cell = layout.index(x, y);
        if (all != null) {
            all[(int) cell] = tile;
        } else if (tile == layout.background()) {
            occupied.remove(cell);
        } else if (occupied.put(cell, tile) == null && occupied.size() > mostOccupied) {
            int[] tiles = DenseGrid.emptyTiles(layout);
            occupied.forEach((place, found) -> tiles[place.intValue()] = found);
            occupied = new HashMap<>();
            all = tiles;
        }
    }

    /** Hands the cells over, so a canvas that outlives this call cannot reach the grid. */
    Grid finish() {
        int[] dense = all;
        all = null;
        if (dense != null) {
            return new DenseGrid(layout, dense);
        }
        long[] cells =
                occupied.keySet().stream().mapToLong(Long::longValue).sorted().toArray();
        int[] tiles = new int[cells.length];
        Arrays.setAll(tiles, i -> occupied.getOrDefault(cells[i], layout.background()));
        return new SparseGrid(layout, cells, tiles);
    }
}

package rho.grid;

import java.util.Arrays;
import java.util.function.Consumer;

/** Only the occupied cells, sorted by their place in reading order. */
final class SparseGrid extends Grid {
    private final long[] cells;
    private final int[] tiles;

    SparseGrid(Layout layout, long[] cells, int[] tiles) {
        super(layout);
        this.cells = cells;
        this.tiles = tiles;
    }

    @Override
    public int get(int x, int y) {
        if (!layout.contains(x, y)) {
            return outside(x, y);
        }
        int found = Arrays.binarySearch(cells, layout.index(x, y));
        return found < 0 ? background() : tiles[found];
    }

    @Override
    public int count() {
        return cells.length;
    }

    @Override
    public void forEach(Visitor visitor) {
        for (int i = 0; i < cells.length; i++) {
            visitor.visit((int) (cells[i] % width()), (int) (cells[i] / width()), tiles[i]);
        }
    }

    @Override
    public Grid edit(Consumer<Canvas> edits) {
        SparseCanvas copy = new SparseCanvas(layout);
        forEach(copy::set);
        edits.accept(copy);
        return copy.finish();
    }

    @Override
    Grid blank(Layout layout) {
        return new SparseGrid(layout, new long[0], new int[0]);
    }

    @Override
    int tileSum() {
        int sum = 0;
        for (int i = 0; i < cells.length; i++) {
            sum += TileHash.of(cells[i], tiles[i], background());
        }
        return sum;
    }
}

package rho.grid;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;

/** Every cell's tile, in reading order. */
final class DenseGrid extends Grid {
    private final int[] tiles;

    DenseGrid(Layout layout, int[] tiles) {
        super(layout);
        this.tiles = tiles;
    }

    static DenseGrid fill(Layout layout, IntBinaryOperator tileAt) {
        int[] tiles = new int[layout.area()];
        for (int y = 0, cell = 0; y < layout.height(); y++) {
            for (int x = 0; x < layout.width(); x++) {
                tiles[cell++] = tileAt.applyAsInt(x, y);
            }
        }
        return new DenseGrid(layout, tiles);
    }

    static int[] emptyTiles(Layout layout) {
        int[] tiles = new int[layout.area()];
        Arrays.fill(tiles, layout.background());
        return tiles;
    }

    @Override
    public int get(int x, int y) {
        return layout.contains(x, y) ? tiles[y * width() + x] : background();
    }

    @Override
    public void forEach(Visitor visitor) {
        int width = width();
        int background = background();
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width; x++) {
                int tile = tiles[y * width + x];
                if (tile != background) {
                    visitor.visit(x, y, tile);
                }
            }
        }
    }

    @Override
    public Grid edit(Consumer<Canvas> edits) {
        Copy copy = new Copy();
        edits.accept(copy);
        int[] edited = copy.cells;
        copy.cells = new int[0]; // A canvas that outlives the call must not reach the new grid.
        return new DenseGrid(layout, edited);
    }

    private final class Copy implements Canvas {
        private int[] cells = tiles.clone();

        @Override
        public int get(int x, int y) {
            return cells[(int) layout.index(x, y)];
        }

        @Override
        public void set(int x, int y, int tile) {
            cells[(int) layout.index(x, y)] = tile;
        }
    }

    @Override
    Grid blank(Layout layout) {
        return new DenseGrid(layout, emptyTiles(layout));
    }

    @Override
    boolean sameTiles(Grid other) {
        return other instanceof DenseGrid dense ? Arrays.equals(tiles, dense.tiles) : super.sameTiles(other);
    }

    @Override
    long tileSum() {
        long sum = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            sum += weigh(cell, tiles[cell]);
        }
        return sum;
    }
}

package rho.grid;

import java.util.Arrays;
import java.util.function.Consumer;
import rho.internal.cells.RuleMemo;
import rho.internal.cells.TileCodes;

/**
 * A grid as a {@link CellRule} steps it: a byte for each cell, with a rim that shows what lies beyond the edges.
 */
final class CodedGrid extends Grid {
    private final TileCodes palette;

    /** In reading order, with one more cell on every side. */
    private final byte[] codes;

    /** Each code's weight in the hash, which is 0 on the rim. The grids of a run share this array. */
    private final int[] weights;

    /** Takes over codes whose rim is not yet filled in. */
    private CodedGrid(Layout layout, TileCodes palette, byte[] codes, int[] weights) {
        super(layout);
        this.palette = palette;
        this.codes = codes;
        this.weights = weights;
        if (wraps()) {
            wrapRim();
        } else {
            fillRim((byte) palette.code(background()));
        }
    }

    /** The grid must have a cell. */
    static CodedGrid of(Grid grid, TileCodes palette) {
        if (grid instanceof CodedGrid coded && coded.palette.equals(palette)) {
            return coded;
        }
        int[] tiles = grid.tiles();
        int width = grid.width();
        byte[] codes = new byte[(width + 2) * (grid.height() + 2)];
        int[] weights = new int[codes.length];
        for (int y = 0, cell = 0; y < grid.height(); y++) {
            for (int x = 0, at = (y + 1) * (width + 2) + 1; x < width; x++, cell++, at++) {
                codes[at] = (byte) palette.code(tiles[cell]);
                weights[at] = TileHash.weight(cell);
            }
        }
        return new CodedGrid(grid.layout, palette, codes, weights);
    }

    CodedGrid step(RuleMemo table) {
        byte[] next = new byte[codes.length];
        table.step(codes, next, stride(), 1, height() + 1);
        return new CodedGrid(layout, palette, next, weights);
    }

    private int stride() {
        return width() + 2;
    }

    private void fillRim(byte code) {
        Arrays.fill(codes, 0, stride(), code);
        Arrays.fill(codes, codes.length - stride(), codes.length, code);
        for (int start = stride(); start < codes.length; start += stride()) {
            codes[start - 1] = code;
            codes[start] = code;
        }
    }

    private void wrapRim() {
        for (int start = stride(); start < codes.length - stride(); start += stride()) {
            codes[start] = codes[start + width()];
            codes[start + width() + 1] = codes[start + 1];
        }
        System.arraycopy(codes, height() * stride(), codes, 0, stride());
        System.arraycopy(codes, stride(), codes, codes.length - stride(), stride());
    }

    @Override
    public int get(int x, int y) {
        return layout.contains(x, y) ? palette.tile(codes[(y + 1) * stride() + x + 1] & 0xFF) : outside(x, y);
    }

    @Override
    int[] tiles() {
        int[] tiles = new int[layout.area()];
        for (int y = 0, width = width(); y < height(); y++) {
            for (int x = 0, first = (y + 1) * stride() + 1; x < width; x++) {
                tiles[y * width + x] = palette.tile(codes[first + x] & 0xFF);
            }
        }
        return tiles;
    }

    private DenseGrid decoded() {
        return new DenseGrid(layout, tiles());
    }

    @Override
    public void forEach(Visitor visitor) {
        decoded().forEach(visitor);
    }

    @Override
    public Grid edit(Consumer<Canvas> edits) {
        return decoded().edit(edits);
    }

    @Override
    Grid blank(Layout layout) {
        return new DenseGrid(layout, DenseGrid.emptyTiles(layout));
    }

    @Override
    boolean sameTiles(Grid other) {
        if (other instanceof CodedGrid coded && coded.palette.equals(palette)) {
            return Arrays.equals(codes, coded.codes);
        }
        return super.sameTiles(other);
    }

    @Override
    int tileSum() {
        int[] differences = new int[TileCodes.MAX_TILES];
        for (int code = 0; code < palette.size(); code++) {
            differences[code] = palette.tile(code) - background();
        }
        int sum = 0;
        for (int at = 0; at < codes.length; at++) {
            sum += weights[at] * differences[codes[at] & (TileCodes.MAX_TILES - 1)];
        }
        return sum;
    }
}

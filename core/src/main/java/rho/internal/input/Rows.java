package rho.internal.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rho.grid.Grid;

/** Reads a passage as a rectangle of tiles. */
final class Rows {
    private Rows() {}

    /** Without a list of tiles any are welcome, and the background is a dot. */
    static Grid grid(Passage passage, @Nullable String tiles) {
        boolean spaceIsTile = tiles == null || tiles.indexOf(' ') >= 0;
        List<String> rows = new ArrayList<>();
        int width = 0;
        for (String line : passage.lines()) {
            String row = spaceIsTile ? line : line.stripLeading();
            int margin = line.length() - row.length();
            if (tiles != null) {
                refuseOtherTiles(passage, rows.size(), line, margin, tiles);
            }
            int length = row.codePointCount(0, row.length());
            width = rows.isEmpty() ? length : width;
            if (length != width) {
                throw passage.error(
                        rows.size(),
                        margin + row.offsetByCodePoints(0, Math.min(length, width)),
                        "this row has " + length + " cells, but the first has " + width);
            }
            rows.add(row);
        }
        return Grid.of(rows, tiles == null ? '.' : tiles.codePointAt(0));
    }

    private static void refuseOtherTiles(Passage passage, int y, String line, int from, String tiles) {
        for (int i = from; i < line.length(); ) {
            int tile = line.codePointAt(i);
            if (tiles.indexOf(tile) < 0) {
                throw passage.error(y, i, "expected one of " + tiles + ", found '" + Character.toString(tile) + "'");
            }
            i += Character.charCount(tile);
        }
    }
}

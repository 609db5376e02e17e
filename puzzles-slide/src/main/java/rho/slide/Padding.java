package rho.slide;

import java.util.List;
import java.util.Optional;
import rho.grid.Grid;
import rho.grid.Size;
import rho.spi.Input;
import rho.spi.InputException;

/**
 * Decides how large the board is. The puzzle's boards are square and their trailing spaces are optional, so rows are
 * padded to a square unless they show that their trailing spaces were kept.
 */
final class Padding {
    private final Input input;
    private final List<String> rows;
    private final boolean list;
    private final int empty;

    private Padding(Input input, List<String> rows, boolean list, int empty) {
        this.input = input;
        this.rows = rows;
        this.list = list;
        this.empty = empty;
    }

    static Grid grid(Input input, List<String> rows, boolean list, int empty, Optional<Size> size) {
        return new Padding(input, rows, list, empty).grid(size);
    }

    private Grid grid(Optional<Size> chosen) {
        int longest = 0;
        int shortest = Integer.MAX_VALUE;
        boolean blankEnd = false;
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            refuseInvisible(y, row);
            if (!row.isEmpty()) {
                longest = Math.max(longest, length(row));
                shortest = Math.min(shortest, length(row));
                blankEnd |= row.endsWith(" ") || row.codePointBefore(row.length()) == empty;
            }
        }
        if (longest == 0) {
            throw input.error(0, "the input is empty: it has no cells");
        }
        boolean asItStands = longest == shortest && blankEnd;
        int first = 0;
        int end = rows.size();
        while (asItStands && rows.get(first).isEmpty()) {
            first++;
        }
        while (asItStands && rows.get(end - 1).isEmpty()) {
            end--;
        }
        int side = Math.max(longest, rows.size());
        Size size = chosen.orElse(asItStands ? new Size(longest, end - first) : new Size(side, side));
        Grid grid = padded(first, end, size);
        if (chosen.isEmpty()
                && rows.subList(first, end).stream().mapToLong(Padding::length).sum() < size.area()) {
            input.note("the grid was padded to " + size + "; -p size=WxH gives another size");
        }
        return grid;
    }

    private Grid padded(int first, int end, Size size) {
        return Grid.of(size, empty, (x, y) -> empty).edit(canvas -> {
            for (int y = first; y < end; y++) {
                String row = rows.get(y);
                for (int i = 0, x = 0; i < row.length(); x++) {
                    int tile = row.codePointAt(i);
                    if (tile != empty && (x >= size.width() || y - first >= size.height())) {
                        throw error(y, i, "this tile lies outside size=" + size);
                    } else if (tile != empty) {
                        canvas.set(x, y - first, tile);
                    }
                    i += Character.charCount(tile);
                }
            }
        });
    }

    /** A tile that looks like a gap is far more likely an accident than meant. */
    private void refuseInvisible(int y, String row) {
        for (int i = 0; i < row.length(); i++) {
            char c = row.charAt(i);
            if (c == '\t') {
                throw error(y, i, "a tab has no fixed width: use spaces");
            }
            if (c < ' '
                    || (c > '~'
                            && c != empty
                            && (Character.isISOControl(c) || Character.isSpaceChar(c) || c == '\uFEFF'))) {
                throw error(y, i, "'" + c + "' is invisible, but would slide like a letter: use a plain space");
            }
        }
    }

    private InputException error(int y, int index, String cause) {
        return list
                ? input.error(0, "in string " + (y + 1) + " of the list, at character " + (index + 1) + ": " + cause)
                : input.error(y, index, cause);
    }

    private static int length(String row) {
        return row.codePointCount(0, row.length());
    }
}

package rho.spi;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import rho.grid.Grid;
import rho.grid.Size;

/** The picture of a state that is an array of rows. Short rows are filled up with the background. */
final class ArrayFrames {
    private ArrayFrames() {}

    static Optional<Grid> of(Object state) {
        if (state instanceof char[][] rows) {
            return grid(rows, '.', (x, y) -> rows[y][x]);
        } else if (state instanceof boolean[][] rows) {
            return grid(rows, '.', (x, y) -> rows[y][x] ? '#' : '.');
        }
        return state instanceof int[][] rows ? grid(rows, 0, (x, y) -> rows[y][x]) : Optional.empty();
    }

    private static Optional<Grid> grid(Object[] rows, int background, IntBinaryOperator tileAt) {
        int[] widths = Arrays.stream(rows)
                .mapToInt(row -> row == null ? 0 : Array.getLength(row))
                .toArray();
        Size size = new Size(Arrays.stream(widths).max().orElse(0), rows.length);
        return Optional.of(Grid.of(size, background, (x, y) -> x < widths[y] ? tileAt.applyAsInt(x, y) : background));
    }
}

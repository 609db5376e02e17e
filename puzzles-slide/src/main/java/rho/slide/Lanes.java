package rho.slide;

import java.util.Arrays;
import rho.grid.Grid;

/**
 * The stretches between walls along one axis. A tile never leaves its lane during a tilt.
 *
 * <pre>
 * row    . O # . O O . # O
 * lane   0 0   1 1 1 1   2
 * </pre>
 */
final class Lanes {
    /** From one cell of a lane to the next. */
    final int stride;

    /** Each cell's lane. */
    final int[] ofCell;

    /** Each lane's first cell and last cell, in reading order. */
    final int[] first;

    final int[] last;

    Lanes(Grid grid, int wall, boolean vertical) {
        int width = grid.width();
        stride = vertical ? width : 1;
        ofCell = new int[width * grid.height()];
        int[] firsts = new int[16];
        int[] lasts = new int[16];
        int count = 0;
        for (int y = 0, cell = 0; y < grid.height(); y++) {
            for (int x = 0; x < width; x++, cell++) {
                if (grid.get(x, y) == wall) {
                    ofCell[cell] = -1;
                    continue;
                }
                int lane = (vertical ? y : x) == 0 ? -1 : ofCell[cell - stride];
                if (lane < 0) {
                    if (count == firsts.length) {
                        firsts = Arrays.copyOf(firsts, 2 * count);
                        lasts = Arrays.copyOf(lasts, 2 * count);
                    }
                    lane = count++;
                    firsts[lane] = cell;
                }
                ofCell[cell] = lane;
                lasts[lane] = cell;
            }
        }
        first = Arrays.copyOf(firsts, count);
        last = Arrays.copyOf(lasts, count);
    }
}

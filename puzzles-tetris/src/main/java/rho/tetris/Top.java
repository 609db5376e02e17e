package rho.tetris;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What is compared of a chamber: whose turn it is, and the top rows of the tower. */
final class Top {
    private final int rock;
    private final int jet;
    private final long[] cells;

    Top(int rock, int jet, long[] cells) {
        this.rock = rock;
        this.jet = jet;
        this.cells = cells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Top top && rock == top.rock && jet == top.jet && Arrays.equals(cells, top.cells);
    }

    @Override
    public int hashCode() {
        return 1_000_003 * rock + 31 * jet + Arrays.hashCode(cells);
    }
}

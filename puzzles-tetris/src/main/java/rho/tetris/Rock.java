package rho.tetris;

import java.util.BitSet;
import java.util.List;

/** A rock, as bits laid out like the {@link Tower}'s. The standard ones fit in a word, so a test is one AND. */
final class Rock {
    private final int width;
    private final int height;
    private final int cells;
    private final long[] words;

    /** Takes rows of {@code #} and {@code .}, the top one first, that are trimmed to their cells. */
    Rock(List<String> rows, int chamberWidth) {
        BitSet cells = new BitSet();
        int widest = 0;
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(rows.size() - 1 - y);
            for (int x = row.indexOf('#'); x >= 0; x = row.indexOf('#', x + 1)) {
                cells.set(y * chamberWidth + x);
                widest = Math.max(widest, x + 1);
            }
        }
        this.width = widest;
        this.height = rows.size();
        this.cells = height * chamberWidth;
        this.words = cells.toLongArray();
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** The number of the chamber's cells in the rows that the rock spans. */
    int cells() {
        return cells;
    }

    /** Zero if the rock has room with its lower left corner on a cell. */
    long overlap(Tower tower, long corner) {
        long overlap = words[0] & tower.cells(corner);
        for (int i = 1; i < words.length; i++) {
            overlap |= words[i] & tower.cells(corner + 64L * i);
        }
        return overlap;
    }

    /** The tower with this rock on a cell, which raises its top by some cells. */
    Tower restOn(Tower tower, int rise, long corner) {
        Tower higher = tower.with(rise, corner - rise, words[0]);
        for (int i = 1; i < words.length; i++) {
            higher = higher.with(0, corner - rise + 64L * i, words[i]);
        }
        return higher;
    }
}

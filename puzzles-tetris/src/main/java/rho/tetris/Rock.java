package rho.tetris;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A rock, as bits laid out like the {@link Tower}'s. The standard ones fit in a word, so a test is one AND. */
final class Rock {
    static final int LEFT_GAP = 2;

    /** The furthest that the rock can be from the left wall. */
    private final int furthest;

    private final int[] afterOpenFall = new int[8];
    private final int height;
    private final int cells;

    /** The first 64 cells, and those beyond. */
    private final long word;

    private final long[] more;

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
        this.furthest = chamberWidth - widest;
        this.height = rows.size();
        this.cells = height * chamberWidth;
        long[] words = cells.toLongArray();
        this.word = words[0];
        this.more = Arrays.copyOfRange(words, 1, words.length);
        for (int jets = 0; jets < afterOpenFall.length; jets++) {
            int x = LEFT_GAP;
            for (int row = 0; row < 3; row++) {
                x = pushed(x, (jets >> row & 1) == 0 ? -1 : 1);
            }
            afterOpenFall[jets] = x;
        }
    }

    /** Where a push takes the rock, as far as the walls decide. */
    int pushed(int x, int push) {
        return Math.max(0, Math.min(x + push, furthest));
    }

    /** Where a new rock is after the three rows above the tower, in which only the walls are in its way. */
    int afterOpenFall(int threeJets) {
        return afterOpenFall[threeJets];
    }

    int height() {
        return height;
    }

    /** The number of the chamber's cells in the rows that the rock spans. */
    int cells() {
        return cells;
    }

    /** 1 if the rock has room with its lower left corner on a cell, and 0 if not. */
    int room(Tower tower, long corner) {
        long overlap = word & tower.cells(corner);
        for (int i = 0; i < more.length; i++) {
            overlap |= more[i] & tower.cells(corner + 64L * (i + 1));
        }
        return Long.numberOfTrailingZeros(overlap) >> 6;
    }

    /** The tower with this rock on a cell, which raises its top by some cells. */
    Tower restOn(Tower tower, int rise, long corner) {
        Tower higher = tower.with(rise, corner - rise, word);
        for (int i = 0; i < more.length; i++) {
            higher = higher.with(0, corner - rise + 64L * (i + 1), more[i]);
        }
        return higher;
    }
}

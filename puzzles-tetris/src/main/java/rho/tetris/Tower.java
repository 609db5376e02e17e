package rho.tetris;

import org.jspecify.annotations.Nullable;

/**
 * The rocks at rest, as a string of bits: cell x of row y is bit {@code y * width + x}, and all below bit 0 is solid.
 *
 * <p>The bits are kept in a list of 64-bit words, the highest first. A rock lands near the top, so a new tower copies a
 * word or two and shares the rest with the old one.
 */
final class Tower {
    static final Tower FLOOR = new Tower();

    /** This word holds the bits from 64 times its index on. The floor stands for every negative index. */
    private final long index;

    private final long bits;
    private final Tower rest;

    private Tower() {
        this.index = -1;
        this.bits = -1;
        this.rest = this;
    }

    private Tower(long index, long bits, Tower rest) {
        this.index = index;
        this.bits = bits;
        this.rest = rest;
    }

    /** This tower without the words that lie wholly above a cell, which a falling rock has left behind. */
    Tower below(long cell) {
        Tower tower = this;
        while (tower.index > cell >> 6 && tower.index >= 0) {
            tower = tower.rest;
        }
        return tower;
    }

    /** The 64 cells from one on. */
    long word(long cell) {
        Tower upper = below(cell + 64);
        return upper.below(cell).aligned(cell >> 6) >>> cell | upper.aligned((cell >> 6) + 1) << 1 << ~cell;
    }

    /** The word with an index that is not below this one's. */
    private long aligned(long wanted) {
        return wanted <= index ? bits : 0;
    }

    /** The cells from one up to another, where the tower ends, 64 to a word. */
    long[] cells(long from, long end) {
        long[] words = new long[Math.toIntExact((end - from + 63) / 64)];
        Tower near = this;
        for (int i = words.length - 1; i >= 0; i--) {
            near = near.below(from + 64L * i + 64);
            words[i] = near.word(from + 64L * i);
        }
        return words;
    }

    /** This tower with more of the 64 cells from one on filled. */
    Tower with(long cell, long word) {
        return filled(cell >> 6, word << cell).filled((cell >> 6) + 1, word >>> 1 >>> ~cell);
    }

    private Tower filled(long wanted, long word) {
        if (word == 0) {
            return this;
        }
        // The words above are copied, by way of a reversed list: a deep shaft has too many for recursion.
        Tower reversed = FLOOR;
        Tower tower = this;
        for (; tower.index > wanted; tower = tower.rest) {
            reversed = new Tower(tower.index, tower.bits, reversed);
        }
        tower = tower.index == wanted
                ? new Tower(wanted, tower.bits | word, tower.rest)
                : new Tower(wanted, word, tower);
        for (; reversed.index >= 0; reversed = reversed.rest) {
            tower = new Tower(reversed.index, reversed.bits, tower);
        }
        return tower;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Tower theirs)) {
            return false;
        }
        Tower mine = this;
        while (mine.index == theirs.index && mine.bits == theirs.bits && mine.index >= 0) {
            mine = mine.rest;
            theirs = theirs.rest;
        }
        return mine.index < 0 && theirs.index < 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(31 * index + bits);
    }
}

package rho.tetris;

import org.jspecify.annotations.Nullable;

/**
 * An immutable string of bits, in which all below bit 0 are set. It is a list of 64-bit words, the highest first, so a
 * change near the top copies a word or two and shares the rest.
 */
final class Cells {
    static final Cells FLOOR = new Cells();

    /** This word holds the bits from 64 times its index on. The floor stands for every negative index. */
    private final long index;

    private final long bits;
    private final Cells rest;

    private Cells() {
        this.index = -1;
        this.bits = -1;
        this.rest = this;
    }

    private Cells(long index, long bits, Cells rest) {
        this.index = index;
        this.bits = bits;
        this.rest = rest;
    }

    /** These cells without the words that lie wholly above one. */
    Cells upTo(long cell) {
        Cells cells = this;
        while (cells.index > cell >> 6 && cells.index >= 0) {
            cells = cells.rest;
        }
        return cells;
    }

    /** The 64 cells from one on, which straddle two words. */
    long word(long from) {
        Cells upper = upTo(from + 64);
        return upper.upTo(from).aligned(from >> 6) >>> from | upper.aligned((from >> 6) + 1) << 1 << ~from;
    }

    /** The word with an index that is not below this one's. */
    private long aligned(long wanted) {
        return wanted <= index ? bits : 0;
    }

    /** These cells with more of the 64 from one on set. */
    Cells with(long from, long word) {
        return withAligned(from >> 6, word << from).withAligned((from >> 6) + 1, word >>> 1 >>> ~from);
    }

    private Cells withAligned(long wanted, long word) {
        if (word == 0 || wanted < 0) {
            return this;
        }
        // The words above are copied by way of a reversed list: a deep shaft has too many for recursion.
        Cells reversed = FLOOR;
        Cells cells = this;
        for (; cells.index > wanted; cells = cells.rest) {
            reversed = new Cells(cells.index, cells.bits, reversed);
        }
        cells = new Cells(wanted, cells.aligned(wanted) | word, cells.index == wanted ? cells.rest : cells);
        for (; reversed.index >= 0; reversed = reversed.rest) {
            cells = new Cells(reversed.index, reversed.bits, cells);
        }
        return cells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Cells theirs)) {
            return false;
        }
        Cells mine = this;
        while (mine.index >= 0 && mine.index == theirs.index && mine.bits == theirs.bits) {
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

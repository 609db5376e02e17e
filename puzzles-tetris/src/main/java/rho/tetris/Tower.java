package rho.tetris;

import org.jspecify.annotations.Nullable;

/**
 * The rocks at rest, a bit for each cell, row after row. A cell is named by its distance from the top: the highest row
 * is cells {@code -width} to -1, and the empty row above it begins with cell 0.
 *
 * <p>Nearly every rock meets only the top 64 cells, so those are one word, the surface. It is copied into the body
 * only when a cell that the body lacks is about to sink out of it. A cell is filled if it is so in either.
 */
final class Tower {
    static final Tower EMPTY = new Tower(-1, 0, Cells.FLOOR, 0);

    private final long surface;

    /** The cells of the surface that the body lacks. */
    private final long fresh;

    private final Cells body;

    /** The number of cells from the floor to the top. */
    private final long size;

    private Tower(long surface, long fresh, Cells body, long size) {
        this.surface = surface;
        this.fresh = fresh;
        this.body = body;
        this.size = size;
    }

    long size() {
        return size;
    }

    /** The 64 cells from one on. */
    long cells(long from) {
        return from >= -64 ? (surface >>> from) & (from >> 63) : deepCells(from);
    }

    private long deepCells(long from) {
        return body.word(size + from) | (from > -128 ? surface << -from : 0);
    }

    /** A tower that is the same up to a cell, and quicker to read there. A falling rock leaves the rest behind. */
    Tower upTo(long cell) {
        return cell > -128 ? this : new Tower(0, 0, body.upTo(size + cell), size);
    }

    /** The top so many cells, 64 to a word. */
    long[] top(long count) {
        long[] words = new long[Math.toIntExact((count + 63) / 64)];
        Tower near = this;
        for (int i = words.length - 1; i >= 0; i--) {
            near = near.upTo(64L * i - count + 64);
            words[i] = near.cells(64L * i - count);
        }
        return words;
    }

    /** Raises the top by some cells, and then fills more of the 64 cells from one on, as named under the new top. */
    Tower with(int rise, long from, long cells) {
        boolean sinks = rise >= 64 || (fresh & ~(-1L << rise)) != 0;
        Cells kept = sinks ? whole() : body;
        long lower = rise >= 64 ? 0 : surface >>> rise;
        long unsaved = sinks ? 0 : fresh >>> rise;
        if (from >= -64) {
            return new Tower(lower | cells << from, unsaved | cells << from, kept, size + rise);
        }
        long showing = from > -128 ? cells >>> -from : 0;
        return new Tower(lower | showing, unsaved, kept.with(size + rise + from, cells), size + rise);
    }

    private Cells whole() {
        return body.with(size - 64, fresh);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tower tower && size == tower.size && whole().equals(tower.whole());
    }

    @Override
    public int hashCode() {
        return Long.hashCode(31 * size + surface);
    }
}

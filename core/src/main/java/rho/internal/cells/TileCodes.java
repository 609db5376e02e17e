package rho.internal.cells;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Numbers a few tiles from 0, so that a cell takes only a few bits. A tile's number is its <em>code</em>. */
public final class TileCodes {
    /** A code fits in a byte. */
    public static final int MAX_TILES = 256;

    private final int[] tiles;

    /** By tile: its code, or -1. */
    private final short[] codes;

    public TileCodes(int... tiles) {
        if (tiles.length < 1 || tiles.length > MAX_TILES) {
            throw new IllegalArgumentException("an automaton has 1 to " + MAX_TILES + " tiles, not " + tiles.length);
        }
        int greatest = 0;
        for (int tile : tiles) {
            if (!Character.isValidCodePoint(tile)) {
                throw new IllegalArgumentException("a tile is a character, not " + quote(tile));
            }
            greatest = Math.max(greatest, tile);
        }
        this.tiles = tiles.clone();
        this.codes = new short[greatest + 1];
        Arrays.fill(codes, (short) -1);
        for (int code = 0; code < tiles.length; code++) {
            if (has(tiles[code])) {
                throw new IllegalArgumentException("the tile " + quote(tiles[code]) + " is listed twice");
            }
            codes[tiles[code]] = (short) code;
        }
    }

    public int size() {
        return tiles.length;
    }

    /** How many bits a code takes. */
    int bits() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, tiles.length - 1));
    }

    public int tile(int code) {
        return tiles[code];
    }

    boolean has(int tile) {
        return tile >= 0 && tile < codes.length && codes[tile] >= 0;
    }

    public int code(int tile) {
        if (!has(tile)) {
            throw new IllegalArgumentException(quote(tile) + " is not one of the rule's tiles, which are " + this);
        }
        return codes[tile];
    }

    public static String quote(int tile) {
        return Character.isValidCodePoint(tile) && !Character.isISOControl(tile)
                ? "'" + Character.toString(tile) + "'"
                : "the number " + tile;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TileCodes that && Arrays.equals(tiles, that.tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }

    @Override
    public String toString() {
        return '"' + new String(tiles, 0, tiles.length) + '"';
    }
}

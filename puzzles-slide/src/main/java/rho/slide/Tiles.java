package rho.slide;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which cells hold a tile, a bit each in reading order, and which tilt of the round comes next. */
final class Tiles {
    /** Nothing changes this once it is here. */
    final long[] bits;

    final int turn;
    private final int hash;

    Tiles(long[] bits, int turn) {
        this.bits = bits;
        this.turn = turn;
        long sum = turn;
        for (long word : bits) {
            sum = Long.rotateLeft(sum, 7) + word * 0x9E3779B97F4A7C15L;
        }
        this.hash = Long.hashCode(sum);
    }

    boolean has(int cell) {
        return (bits[cell >> 6] >>> cell & 1) != 0;
    }

    /** The cells that hold a tile, in reading order. */
    int[] cells() {
        int count = 0;
        for (long word : bits) {
            count += Long.bitCount(word);
        }
        int[] cells = new int[count];
        for (int i = 0, tile = 0; i < bits.length; i++) {
            for (long word = bits[i]; word != 0; word &= word - 1) {
                cells[tile++] = 64 * i + Long.numberOfTrailingZeros(word);
            }
        }
        return cells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tiles tiles && turn == tiles.turn && Arrays.equals(bits, tiles.bits);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}

package rho.slide;

import org.jspecify.annotations.Nullable;

/** Which tilt of the round comes next, and which cells hold a tile, in lines along that tilt. */
final class Tiles {
    final int turn;
    final Bits cells;
    private final int hash;

    Tiles(int turn, Bits cells) {
        this.turn = turn;
        this.cells = cells;
        this.hash = 31 * cells.hashCode() + turn;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tiles tiles && turn == tiles.turn && cells.equals(tiles.cells);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}

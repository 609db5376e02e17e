package rho.life;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import rho.grid.CellRule;
import rho.grid.Vec;

/**
 * A rule in which only live cells, those in state 1, matter to their neighbours. With more than two states it is of the
 * family Generations: a cell that does not survive goes through all further states before it is dead.
 *
 * <p>A <em>block</em> is a cell and its neighbours as nine bits in reading order, the highest first.
 *
 * @param lives the blocks whose middle is alive at the next step
 */
record LifeLike(BitSet lives, int states, boolean showsTheDead) implements Transitions {
    static final int MIDDLE = bit(new Vec(0, 0));

    private static final int FULL = (1 << 9) - 1;
    private static final int ALIVE = StateTiles.of(1);
    static final List<Vec> ORDER = Neighbourhood.directions("NW N NE W E SW S SE C");

    static int bit(Vec direction) {
        return 1 << (4 - 3 * direction.y() - direction.x());
    }

    /** If empty space would come alive and stay so, Golly takes it as alive from the start, and shows the dead cells. */
    static LifeLike of(IntPredicate lives, int states) {
        boolean showsTheDead = states == 2 && lives.test(0) && lives.test(FULL);
        BitSet blocks = new BitSet();
        for (int block = 0; block <= FULL; block++) {
            blocks.set(block, showsTheDead ? !lives.test(FULL - block) : lives.test(block));
        }
        return new LifeLike(blocks, states, showsTheDead);
    }

    /** The neighbours are read into a block. The cell itself comes last, and makes that its next state. */
    @Override
    public CellRule cells() {
        return CellRule.stepwise(
                StateTiles.first(states),
                ORDER,
                0,
                (block, place, tile) -> place == ORDER.size() - 1
                        ? nextState(StateTiles.state(tile), block)
                        : tile == ALIVE ? block | bit(ORDER.get(place)) : block,
                StateTiles::of);
    }

    private int nextState(int state, int neighbours) {
        if (state <= 1 && lives.get(neighbours | state * MIDDLE)) {
            return 1;
        }
        return state == 0 || state == states - 1 ? 0 : state + 1;
    }
}

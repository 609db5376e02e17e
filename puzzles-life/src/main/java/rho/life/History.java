package rho.life;

import java.util.List;
import rho.grid.CellRule;
import rho.grid.Vec;

/**
 * A rule of two states, with five more that keep a record. The odd states are alive.
 *
 * <pre>
 * 2  was alive once
 * 3  alive and marked, and 4 when it is dead
 * 5  alive from the start, and 4 once it has died
 * 6  a boundary, which stays, and kills the live cells that touch it
 * </pre>
 */
record History(LifeLike base, Neighbourhood around) implements Transitions {
    private static final int BOUNDARY = 6;
    private static final int MARKED_DEAD = 4;

    /** The bit beside a block which says that a neighbour is a boundary. */
    private static final int TOUCHED = 1 << 9;

    @Override
    public int states() {
        return BOUNDARY + 1;
    }

    @Override
    public CellRule cells() {
        return CellRule.stepwise(StateTiles.first(states()), LifeLike.ORDER, 0, this::read, StateTiles::of);
    }

    /** The neighbours are read into a block. The cell itself comes last, and makes that its next state. */
    private int read(int block, int index, int tile) {
        int state = StateTiles.state(tile);
        Vec place = LifeLike.ORDER.get(index);
        if (index == LifeLike.ORDER.size() - 1) {
            return nextState(state, block);
        }
        return block
                | state % 2 * LifeLike.bit(place)
                | (state == BOUNDARY && around.neighbours.contains(place) ? TOUCHED : 0);
    }

    private int nextState(int state, int block) {
        if (state % 2 == 1) {
            return block < TOUCHED && base.lives().get(block | LifeLike.MIDDLE)
                    ? state
                    : Math.min(state + 1, MARKED_DEAD);
        } else if (state == BOUNDARY || !base.lives().get(block % TOUCHED)) {
            return state;
        }
        return state == MARKED_DEAD ? MARKED_DEAD - 1 : 1;
    }

    /** The colours that forums know these states by. */
    @Override
    public List<Integer> usualColours() {
        return List.of(0x00FF00, 0x000080, 0xD8FFD8, 0xFF0000, 0xFFFF00, 0x606060);
    }
}

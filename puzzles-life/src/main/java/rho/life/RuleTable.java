package rho.life;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import rho.grid.CellRule.Cell;
import rho.grid.Vec;

/**
 * Rows that each allow some states for a cell and for each neighbour. The first row that fits gives the next state, and
 * with none the cell stays as it is. For each place and state there is a bit for every row, so 64 rows are tried at once.
 */
final class RuleTable implements Transitions {
    /** The states that the cell and each neighbour may have, and what the cell then becomes. */
    record Row(BitSet own, List<BitSet> neighbours, int next) {}

    private final int states;
    private final List<Vec> places = new ArrayList<>(List.of(new Vec(0, 0)));
    private final int[] nextStates;

    /** By place and state: the rows that allow it. */
    private final long[][][] rowsAllowing;

    RuleTable(int states, Neighbourhood around, List<Row> rows) {
        this.states = states;
        this.places.addAll(around.neighbours);
        this.nextStates = new int[rows.size()];
        this.rowsAllowing = new long[places.size()][states][(rows.size() + Long.SIZE - 1) / Long.SIZE];
        for (int row = 0; row < rows.size(); row++) {
            nextStates[row] = rows.get(row).next();
            for (int place = 0; place < places.size(); place++) {
                BitSet allowed = place == 0
                        ? rows.get(row).own()
                        : rows.get(row).neighbours().get(place - 1);
                for (int state = allowed.nextSetBit(0); state >= 0; state = allowed.nextSetBit(state + 1)) {
                    rowsAllowing[place][state][row / Long.SIZE] |= 1L << row;
                }
            }
        }
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public int nextState(Cell cell) {
        long[][] allowing = new long[places.size()][];
        for (int place = 0; place < allowing.length; place++) {
            allowing[place] = rowsAllowing[place][StateTiles.state(cell.at(places.get(place)))];
        }
        for (int word = 0; word < allowing[0].length; word++) {
            // Every neighbourhood has at least three places, and most words end there.
            long fitting = allowing[0][word] & allowing[1][word] & allowing[2][word];
            for (int place = 3; place < allowing.length && fitting != 0; place++) {
                fitting &= allowing[place][word];
            }
            if (fitting != 0) {
                return nextStates[word * Long.SIZE + Long.numberOfTrailingZeros(fitting)];
            }
        }
        return StateTiles.state(cell.tile());
    }
}

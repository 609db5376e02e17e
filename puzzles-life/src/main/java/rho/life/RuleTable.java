package rho.life;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import rho.grid.CellRule;
import rho.grid.Vec;

/**
 * Rows that each allow some states for a cell and for each neighbour. The first row that fits gives the next state, and
 * with none the cell stays as it is. For each place and state there is a bit for every row, so 64 rows are tried at once.
 */
final class RuleTable implements Transitions {
    /** The states that the cell and each neighbour may have, and what the cell then becomes. */
    record Row(BitSet own, List<BitSet> neighbours, int next) {}

    /** A cell's own state, and the rows that fit all that has been read. */
    private record Fitting(int own, BitSet rows) {}

    private final int states;
    private final List<Vec> places = new ArrayList<>(List.of(new Vec(0, 0)));
    private final int[] nextStates;

    /** By place and state: the rows that allow it. */
    private final BitSet[][] rowsAllowing;

    RuleTable(int states, Neighbourhood around, List<Row> rows) {
        this.states = states;
        this.places.addAll(around.neighbours);
        this.nextStates = new int[rows.size()];
        this.rowsAllowing = new BitSet[places.size()][states];
        for (BitSet[] byState : rowsAllowing) {
            Arrays.setAll(byState, state -> new BitSet(rows.size()));
        }
        for (int row = 0; row < rows.size(); row++) {
            nextStates[row] = rows.get(row).next();
            for (int place = 0; place < places.size(); place++) {
                BitSet allowed = place == 0
                        ? rows.get(row).own()
                        : rows.get(row).neighbours().get(place - 1);
                for (int state = allowed.nextSetBit(0); state >= 0; state = allowed.nextSetBit(state + 1)) {
                    rowsAllowing[place][state].set(row);
                }
            }
        }
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public CellRule cells() {
        BitSet all = new BitSet();
        all.set(0, nextStates.length);
        return CellRule.stepwise(
                StateTiles.first(states),
                places,
                new Fitting(0, all),
                this::read,
                fitting ->
                        StateTiles.of(fitting.rows.isEmpty() ? fitting.own : nextStates[fitting.rows.nextSetBit(0)]));
    }

    private Fitting read(Fitting before, int place, int tile) {
        int state = StateTiles.state(tile);
        BitSet rows = (BitSet) before.rows.clone();
        rows.and(rowsAllowing[place][state]);
        return new Fitting(place == 0 ? state : before.own, rows);
    }
}

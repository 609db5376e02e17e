package rho.life;

import java.util.List;
import rho.grid.CellRule;

/** What becomes of a cell. State 0 is empty space. */
interface Transitions {
    int states();

    /** The rule over the {@link StateTiles}. */
    CellRule cells();

    /** Those of state 1 and up, unless a rule file gives others. */
    default List<Integer> usualColours() {
        return List.of();
    }
}

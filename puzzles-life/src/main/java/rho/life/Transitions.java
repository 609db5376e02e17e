package rho.life;

import rho.grid.CellRule;
import rho.grid.CellRule.Cell;

/** What becomes of a cell. State 0 is empty space. */
interface Transitions {
    int states();

    /** The rule over the {@link StateTiles}. */
CellRule cells();
}

/**
 * Runs cellular automata: {@link rho.internal.cells.RuleMemo} on a rectangle, and {@link rho.internal.cells.Hashlife}
 * on an endless plane. It uses no other package of rho, so grids may use it.
 */
@NullMarked
package rho.internal.cells;

import org.jspecify.annotations.NullMarked;

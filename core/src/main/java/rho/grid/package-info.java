/** Immutable grids of tiles, which serve as states and as frames. */
@NullMarked
package rho.grid;

import org.jspecify.annotations.NullMarked;

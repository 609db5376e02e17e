/** Serves the player: one page, and a few read-only routes into the library. */
@NullMarked
package rho.viewer.player;

import org.jspecify.annotations.NullMarked;

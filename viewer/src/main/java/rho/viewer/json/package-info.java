/** JSON, as the player and the command line write it. */
@NullMarked
package rho.viewer.json;

import org.jspecify.annotations.NullMarked;

/** Runs work that may never return, for the command line and the player. */
@NullMarked
package rho.viewer.watchdog;

import org.jspecify.annotations.NullMarked;

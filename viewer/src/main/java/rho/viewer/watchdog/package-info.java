/** Runs work that may never return. */
@NullMarked
package rho.viewer.watchdog;

import org.jspecify.annotations.NullMarked;

/**
 * Register machines. You say what each instruction does, and rho skips the program's loops. This package is an ordinary
 * {@link rho.spi.Shortcut}, and uses nothing that a plugin could not.
 */
@NullMarked
package rho.machine;

import org.jspecify.annotations.NullMarked;

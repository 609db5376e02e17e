/** A puzzle's own shortcut over many steps. */
@NullMarked
package rho.internal.model.skipping;

import org.jspecify.annotations.NullMarked;

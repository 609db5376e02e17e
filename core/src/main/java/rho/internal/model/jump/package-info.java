/** A puzzle's own formula for a far step. */
@NullMarked
package rho.internal.model.jump;

import org.jspecify.annotations.NullMarked;

/** A state that each step changes. */
@NullMarked
package rho.internal.model.inplace;

import org.jspecify.annotations.NullMarked;

/** Looks for the mistakes that plugin authors make. */
@NullMarked
package rho.internal.check;

import org.jspecify.annotations.NullMarked;

/** A shape that repeats, and the load that it carries: drift, carry and shuffle. */
@NullMarked
package rho.internal.model.shape;

import org.jspecify.annotations.NullMarked;

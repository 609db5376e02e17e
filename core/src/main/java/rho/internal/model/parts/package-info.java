/** Parts that move on their own, each with its own loop. */
@NullMarked
package rho.internal.model.parts;

import org.jspecify.annotations.NullMarked;

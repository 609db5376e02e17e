/** Walks a sequence, and finds and checks the lap that it ends in. */
@NullMarked
package rho.internal.cycle;

import org.jspecify.annotations.NullMarked;

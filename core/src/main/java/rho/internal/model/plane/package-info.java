/** A cellular automaton on the endless plane. */
@NullMarked
package rho.internal.model.plane;

import org.jspecify.annotations.NullMarked;

/** The model of things that multiply, of which only the number of each kind matters. */
@NullMarked
package rho.internal.model.population;

import org.jspecify.annotations.NullMarked;

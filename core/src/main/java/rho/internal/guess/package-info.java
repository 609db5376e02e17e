/** Guesses at a far step, for a run that has no proof, and the model that would give it one. */
@NullMarked
package rho.internal.guess;

import org.jspecify.annotations.NullMarked;

/** Arithmetic on rows of whole numbers. It knows nothing of puzzles. */
@NullMarked
package rho.internal.numbers;

import org.jspecify.annotations.NullMarked;

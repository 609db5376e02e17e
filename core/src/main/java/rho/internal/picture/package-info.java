/** Scores frames, and decides which of them show a picture. */
@NullMarked
package rho.internal.picture;

import org.jspecify.annotations.NullMarked;

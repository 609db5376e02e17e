/** Draws frames as PNG and GIF files, without a display. */
@NullMarked
package rho.cli.image;

import org.jspecify.annotations.NullMarked;

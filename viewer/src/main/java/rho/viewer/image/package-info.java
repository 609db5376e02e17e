/** Draws frames as PNG and GIF files, and values as an SVG plot, without a display. */
@NullMarked
package rho.viewer.image;

import org.jspecify.annotations.NullMarked;

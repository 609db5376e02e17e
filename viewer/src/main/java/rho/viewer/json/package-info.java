/** Writes JSON. */
@NullMarked
package rho.viewer.json;

import org.jspecify.annotations.NullMarked;

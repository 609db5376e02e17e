/** What a plugin implements, and what it is handed. Start at {@link rho.spi.Puzzle} or {@link rho.spi.Detector}. */
@NullMarked
package rho.spi;

import org.jspecify.annotations.NullMarked;

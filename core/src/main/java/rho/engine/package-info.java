/** The library: everything that the command line can do. Start at {@link rho.engine.Rho}. */
@NullMarked
package rho.engine;

import org.jspecify.annotations.NullMarked;

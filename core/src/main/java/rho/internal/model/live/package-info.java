/** The walk over states that steps may change, and the search for its loop. */
@NullMarked
package rho.internal.model.live;

import org.jspecify.annotations.NullMarked;

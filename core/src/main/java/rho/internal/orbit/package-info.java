/** Each structure's way to a far step, behind one type. */
@NullMarked
package rho.internal.orbit;

import org.jspecify.annotations.NullMarked;

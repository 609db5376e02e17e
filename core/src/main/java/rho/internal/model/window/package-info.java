/** The model of a pile that never repeats, but whose moves look only at its top. */
@NullMarked
package rho.internal.model.window;

import org.jspecify.annotations.NullMarked;

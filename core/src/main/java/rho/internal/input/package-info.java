/** Turns files, as people save them, into the text that plugins read. */
@NullMarked
package rho.internal.input;

import org.jspecify.annotations.NullMarked;

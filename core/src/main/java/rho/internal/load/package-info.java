/** Finds plugins on the class path, in jars and in source files, and keeps one's failure from the others. */
@NullMarked
package rho.internal.load;

import org.jspecify.annotations.NullMarked;

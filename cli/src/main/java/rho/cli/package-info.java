/** The command line: each command reads its options, calls the library and prints. */
@NullMarked
package rho.cli;

import org.jspecify.annotations.NullMarked;

/** What comes from the terminal and goes to it: the arguments, the streams and the progress line. */
@NullMarked
package rho.cli.terminal;

import org.jspecify.annotations.NullMarked;

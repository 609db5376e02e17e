/** The commands. Each is a record of what Guice hands it. It calls the library, and gives the result to the reporter. */
@NullMarked
package rho.cli.command;

import org.jspecify.annotations.NullMarked;

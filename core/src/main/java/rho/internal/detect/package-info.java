/** The built-in detectors. They use the public SPI alone, and register like any other. */
@NullMarked
package rho.internal.detect;

import org.jspecify.annotations.NullMarked;

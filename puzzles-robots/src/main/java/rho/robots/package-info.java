/** Advent of Code 2024, day 14: robots on a torus, and the picture that they form. */
@NullMarked
package rho.robots;

import org.jspecify.annotations.NullMarked;

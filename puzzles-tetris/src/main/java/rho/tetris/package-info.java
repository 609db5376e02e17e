/** Advent of Code 2022, day 17: rocks that fall through jets of gas. */
@NullMarked
package rho.tetris;

import org.jspecify.annotations.NullMarked;

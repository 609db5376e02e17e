/** Two puzzles that tilt a board: sliding letters, and Advent of Code 2023, day 14. */
@NullMarked
package rho.slide;

import org.jspecify.annotations.NullMarked;

package rho.tetris;

/**
 * Everything that decides where the next rock lands.
 *
 * @param tower the rocks at rest
 * @param rock the index of the next rock
 * @param jet the index of the next jet
 */
record Chamber(Tower tower, int rock, int jet) {}

package rho.grid;

/** Counts the occupied cells of a torus of points, and the pairs that touch, in strips 64 cells wide. */
record Touching(int cells, long pairs) {
    /**
     * A strip is a word for each row, and then the first row once more. Every pair lies in a 2x2 square, and is counted
     * for the square's top left cell.
     */
    static Touching onTorus(int width, int height, Residues xs, Residues ys) {
        int strips = (width + 63) / 64;
        int length = height + 1;
        long[] bits = new long[strips * length];
        for (int i = 0; i < xs.size(); i++) {
            int x = xs.at(i);
            bits[(x >> 6) * length + ys.at(i)] |= 1L << x;
        }
        int cells = 0;
        for (long word : bits) {
            cells += Long.bitCount(word);
        }
        for (int first = 0; first < bits.length; first += length) {
            bits[first + height] = bits[first];
        }
        long pairs = 0;
        for (int strip = 0; strip < strips; strip++) {
            boolean last = strip == strips - 1;
            pairs += inStrip(
                    bits, strip * length, last ? 0 : (strip + 1) * length, height, 1L << (last ? width - 1 : 63));
        }
        return new Touching(cells, pairs);
    }

    /** The cell to the right of the strip's edge is the first of the next strip. */
    private static long inStrip(long[] bits, int strip, int next, int height, long edge) {
        long pairs = 0;
        long here = bits[strip];
        long right = here >>> 1 | (-(bits[next] & 1) & edge);
        for (int y = 1; y <= height; y++) {
            long below = bits[strip + y];
            long belowRight = below >>> 1 | (-(bits[next + y] & 1) & edge);
            pairs += Long.bitCount(here & right)
                    + Long.bitCount(here & below)
                    + Long.bitCount(here & belowRight)
                    + Long.bitCount(right & below);
            here = below;
            right = belowRight;
        }
        return pairs;
    }
}

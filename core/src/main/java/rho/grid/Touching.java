package rho.grid;

/** Counts the pairs that touch among points on a torus, in strips 64 cells wide. */
final class Touching {
    private Touching() {}

    /**
     * A strip is a word for each row, and then the first row once more. Every pair lies in a 2x2 square, and is counted
     * for the square's top left cell.
     */
    static long onTorus(int width, int height, int[] xs, int[] ys) {
        int strips = (width + 63) / 64;
        int length = height + 1;
        long[] bits = new long[strips * length];
        for (int i = 0; i < xs.length; i++) {
            int x = xs[i];
            bits[(x >> 6) * length + ys[i]] |= 1L << x;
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
        return pairs;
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

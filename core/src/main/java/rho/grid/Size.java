package rho.grid;

/**
 * A width and a height, written {@code 101x103}.
 *
 * @param width the number of columns
 * @param height the number of rows
 */
public record Size(int width, int height) {
    /** The most cells that a grid may store or print one by one: 8,192 squared. Points have no such limit. */
    public static final int MAX_AREA = 1 << 26;

    /** Refuses a negative side. */
    public Size {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("a size cannot be negative: " + width + "x" + height);
        }
    }

    /**
     * Reads {@code WxH}, where both sides are at least 1.
     *
     * @throws IllegalArgumentException if the text is anything else
     */
    public static Size parse(String text) {
        int cross = Math.max(text.indexOf('x'), Math.max(text.indexOf('X'), text.indexOf('×')));
        if (cross < 0) {
            throw new IllegalArgumentException("expected WIDTHxHEIGHT, such as 11x7");
        }
        return new Size(side(text.substring(0, cross)), side(text.substring(cross + 1)));
    }

    private static int side(String text) {
        try {
            int side = Integer.parseInt(text.strip());
            if (side < 1) {
                throw new IllegalArgumentException("each side must be at least 1");
            }
            return side;
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("expected WIDTHxHEIGHT in whole numbers below 2^31, such as 11x7", e);
        }
    }

    /**
     * Returns the number of cells, for sizing an array of them.
     *
     * @throws GridTooLargeException if there are more than {@link #MAX_AREA}
     */
    public int area() {
        if ((long) width * height > MAX_AREA) {
            throw new GridTooLargeException(
                    "a grid of " + this + " is too large: the limit is 67,108,864 cells (8192x8192)");
        }
        return width * height;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}

package rho.grid;

/** Writes a grid's rows: as characters, or as aligned numbers if any cell holds no printable character. */
final class GridText {
    private GridText() {}

    static String of(Grid grid) {
        StringBuilder text = new StringBuilder(grid.layout.area() + grid.height());
        for (int y = 0; y < grid.height(); y++) {
            text.append(y > 0 ? "\n" : "");
            for (int x = 0; x < grid.width(); x++) {
                int tile = grid.get(x, y);
                if (!isPrintable(tile)) {
                    return numbers(grid);
                }
                text.appendCodePoint(tile);
            }
        }
        return text.toString();
    }

    /** A code point that is not yet assigned counts as printable, so that every version of Java prints alike. */
    private static boolean isPrintable(int tile) {
        return Character.isValidCodePoint(tile)
                && !Character.isISOControl(tile)
                && (tile < Character.MIN_SURROGATE || tile > Character.MAX_SURROGATE);
    }

    private static String numbers(Grid grid) {
        int widest = 0;
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                widest = Math.max(widest, Integer.toString(grid.get(x, y)).length());
            }
        }
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < grid.height(); y++) {
            text.append(y > 0 ? "\n" : "");
            for (int x = 0; x < grid.width(); x++) {
                String number = Integer.toString(grid.get(x, y));
                text.append(" ".repeat(widest - number.length() + (x > 0 ? 1 : 0)))
                        .append(number);
            }
        }
        return text.toString();
    }
}

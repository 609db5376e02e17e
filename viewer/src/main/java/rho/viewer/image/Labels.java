package rho.viewer.image;

import rho.grid.Grid;

/** What is written in a frame's cells. As in a printed grid, all tiles are numbers if any cell holds no printable character. */
public enum Labels {
    LETTERS,
    NUMBERS;

    public static Labels of(Grid frame) {
        boolean hasEmptyCells = frame.count() < (long) frame.width() * frame.height();
        boolean[] hasNumber = {hasEmptyCells && isNumber(frame.background())};
        frame.forEach((x, y, tile) -> hasNumber[0] |= isNumber(tile));
        return hasNumber[0] ? NUMBERS : LETTERS;
    }

    private static boolean isNumber(int tile) {
        return !Character.isValidCodePoint(tile)
                || Character.isISOControl(tile)
                || Character.getType(tile) == Character.SURROGATE;
    }

    /** A tile's label, which is empty if it reads better as a plain block. */
    public String textOf(int tile) {
        if (this == NUMBERS) {
            return Integer.toString(tile);
        }
        return Palette.isLetter(tile) ? Character.toString(tile) : "";
    }
}

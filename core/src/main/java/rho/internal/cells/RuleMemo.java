package rho.internal.cells;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Remembers what a rule makes of each 3 x 3 neighbourhood. The rule is asked when a neighbourhood is first met.
 *
 * <p>A neighbourhood is one number: the nine codes as its digits, column by column. The next one along a row is then a
 * shift and one new column away.
 *
 * <pre>
 *   a d g
 *   b e h   is the number   abc def ghi
 *   c f i
 * </pre>
 *
 * <p>Threads may share a table. When two race to fill an entry, both write the same value.
 */
public abstract sealed class RuleMemo permits DecisionTree, FullTable, RecentTable {
    /** The author's rule. */
    @FunctionalInterface
    public interface Rule {
        /** Returns the next tile of the middle one of nine tiles, which are in reading order. */
        int next(int[] nine);
    }

    /** Eight codes at a time, the first in the lowest bits. */
    static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final TileCodes palette;
    private final Rule rule;

    RuleMemo(TileCodes palette, Rule rule) {
        this.palette = palette;
        this.rule = rule;
    }

    public static RuleMemo of(TileCodes palette, Rule rule) {
        if (palette.bits() <= FullTable.BITS) {
            return new FullTable(palette, rule);
        }
        return rule instanceof StepwiseRule<?> stepwise
                ? new DecisionTree<>(palette, stepwise)
                : new RecentTable(palette, rule);
    }

    public final TileCodes palette() {
        return palette;
    }

    /**
     * Steps a rectangle of codes, which are in reading order, into another array. The outermost cells lack neighbours,
     * so they may be left with any code. For that price, all rows are stepped as one.
     *
     * @param top the first row to step, at least 1
     * @param bottom the row after the last, at most the height less 1
     */
    public final void step(byte[] codes, byte[] next, int width, int top, int bottom) {
        stepCells(codes, next, width, top * width + 1, bottom * width - 1);
    }

    /** Steps a square of codes. Those within a margin of its edge, which is at least 1, may be left with any code. */
    void stepMiddle(byte[] codes, byte[] next, int side, int margin) {
        stepCells(codes, next, side, margin * side + margin, (side - margin) * side - margin);
    }

    /** Steps the cells from one index up to another. */
    abstract void stepCells(byte[] codes, byte[] next, int width, int from, int to);

    /** Asks the rule for the next code of a neighbourhood whose digits have so many bits. */
    final int ask(long around, int bits) {
        int[] nine = new int[9];
        for (int digit = 0; digit < 9; digit++) {
            int code = (int) (around >>> ((8 - digit) * bits)) & ((1 << bits) - 1);
            nine[digit % 3 * 3 + digit / 3] = palette.tile(code);
        }
        return ask(nine);
    }

    /** Asks the rule for the next code of the middle one of nine tiles. */
    final int ask(int[] nine) {
        int tile = rule.next(nine);
        if (rule.next(nine) != tile) { // The table would hide this from every later check.
            throw new IllegalStateException(
                    "the rule gave two answers for the same cells: it must depend on them alone");
        }
        return codeOf(tile);
    }

    /** The code of a tile that the rule gave. */
    final int codeOf(int tile) {
        if (!palette.has(tile)) {
            throw new IllegalArgumentException(
                    "the rule gave " + TileCodes.quote(tile) + ", which is not one of its tiles " + palette);
        }
        return palette.code(tile);
    }

    /** By code: the next code of a cell that has it, and whose neighbours all have it too. */
    final int[] nextBackgrounds() {
        int[] next = new int[palette.size()];
        for (int code = 0; code < next.length; code++) {
            int[] nine = new int[9];
            Arrays.fill(nine, palette.tile(code));
            next[code] = ask(nine);
        }
        return next;
    }
}

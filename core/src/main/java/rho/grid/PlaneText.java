package rho.grid;

import java.math.BigInteger;
import rho.internal.cells.MacrocellWriter;
import rho.internal.cells.Quadtree;
import rho.internal.cells.Region;
import rho.internal.cells.RleWriter;
import rho.internal.cells.TileCodes;
import rho.internal.cells.Translation;

/** A plane as the text of a pattern file. */
final class PlaneText {
    private final Quadtree tree;
    private final String rule;
    private final TileCodes states;

    /** Whether empty space has come alive. Golly then stores the dead cells, and tells so by an odd generation. */
    private final boolean isInverted;

    PlaneText(Quadtree tree, String tiles, String rule) {
        int[] byState = tiles.codePoints().toArray();
        this.tree = tree;
        this.rule = rule;
        this.isInverted = byState.length == 2 && tree.background() == byState[1];
        this.states = isInverted ? new TileCodes(byState[1], byState[0]) : new TileCodes(byState);
        if (states.size() < 2 || states.tile(0) != tree.background()) {
            throw new IllegalArgumentException("a pattern file needs at least two tiles, of which the first is the"
                    + " background " + TileCodes.quote(tree.background()) + ", not " + states);
        }
        if (rule.isEmpty() || !rule.chars().allMatch(c -> c > ' ')) {
            throw new IllegalArgumentException("the name of a rule is one word");
        }
    }

    String rle() {
        Region whole = Region.around(tree);
        if (whole.width().max(whole.height()).bitLength() >= Integer.SIZE
                || tree.count().compareTo(BigInteger.valueOf(Size.MAX_AREA)) > 0) {
            throw new GridTooLargeException("the pattern is too large for RLE, which holds 67,108,864 live cells and"
                    + " 2,147,483,647 cells a side: save it as macrocell");
        }
        String extras =
                (whole.fitsInInts() ? " Pos=" + whole.left() + "," + whole.top() : "") + (isInverted ? " Gen=1" : "");
        return (extras.isEmpty() ? "" : "#CXRLE" + extras + "\n") + "x = " + whole.width() + ", y = " + whole.height()
                + ", rule = " + rule + "\n" + RleWriter.runs(tree, states, whole);
    }

    /** The format has its middle one row further down than a tree has. */
    String macrocell() {
        Quadtree raised = Translation.of(tree, BigInteger.ZERO, BigInteger.ONE.negate());
        return "[M2] (rho)\n#R " + rule + (isInverted ? "\n#G 1" : "") + MacrocellWriter.lines(raised, states);
    }
}

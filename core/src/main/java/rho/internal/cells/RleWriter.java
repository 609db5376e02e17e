package rho.internal.cells;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import rho.internal.cells.Viewport.Placed;

/** Writes the cells of a plane as the runs of an RLE file. */
public final class RleWriter {
    /** Extended RLE writes states 1 to 24 as A to X, and higher ones with a letter from p to y before that. */
    public static final int LETTERS = 24;

    private static final int LINE_LENGTH = 70;

    private final Quadtree tree;
    private final TileCodes states;
    private final Region region;
    private final StringBuilder text = new StringBuilder();
    private int lineStart;

    /** The place after the last cell that was added. */
    private long x;

    private long y;

    /** The run that is not yet written. */
    private String symbol = "";

    private long length;

    private RleWriter(Quadtree tree, TileCodes states, Region region) {
        this.tree = tree;
        this.states = states;
        this.region = region;
    }

    /** The region is that around the pattern. The background must have code 0. */
    public static String runs(Quadtree tree, TileCodes states, Region region) {
        RleWriter writer = new RleWriter(tree, states, region);
        List<Placed> leaves = new ArrayList<>(new Viewport(tree, region, 0).squares(BitLeaves.LEVEL));
        leaves.sort(Comparator.comparingLong(Placed::y).thenComparingLong(Placed::x));
        for (int from = 0, to = 0; from < leaves.size(); from = to) {
            while (to < leaves.size() && leaves.get(to).y() == leaves.get(from).y()) {
                to++;
            }
            writer.addBand(leaves.subList(from, to));
        }
        writer.addRun("!", 1);
        writer.writeRun();
        return writer.text.toString();
    }

    /** Adds the sixteen rows of some leaves that stand side by side. */
    private void addBand(List<Placed> leaves) {
        int left = region.left().intValue() & (BitLeaves.SIDE - 1);
        int top = region.top().intValue() & (BitLeaves.SIDE - 1);
        List<int[]> codes =
                leaves.stream().map(leaf -> tree.codes(leaf.square(), states)).toList();
        for (int row = 0; row < BitLeaves.SIDE; row++) {
            for (int i = 0; i < leaves.size(); i++) {
                for (int column = 0; column < BitLeaves.SIDE; column++) {
                    int state = codes.get(i)[row * BitLeaves.SIDE + column];
                    Placed leaf = leaves.get(i);
                    if (state != 0) {
                        addCell(
                                leaf.x() * BitLeaves.SIDE + column - left,
                                leaf.y() * BitLeaves.SIDE + row - top,
                                state);
                    }
                }
            }
        }
    }

    private void addCell(long cellX, long cellY, int state) {
        addRun("$", cellY - y);
        addRun(symbol(0), cellY == y ? cellX - x : cellX);
        addRun(symbol(state), 1);
        x = cellX + 1;
        y = cellY;
    }

    private String symbol(int state) {
        if (states.size() == 2) {
            return state == 0 ? "b" : "o";
        } else if (state == 0) {
            return ".";
        }
        String letter = Character.toString('A' + (state - 1) % LETTERS);
        return state <= LETTERS ? letter : Character.toString('o' + (state - 1) / LETTERS) + letter;
    }

    private void addRun(String next, long count) {
        if (count > 0 && !next.equals(symbol)) {
            writeRun();
            symbol = next;
        }
        length += count;
    }

    private void writeRun() {
        String run = length > 1 ? length + symbol : symbol;
        if (text.length() - lineStart + run.length() > LINE_LENGTH) {
            lineStart = text.append('\n').length();
        }
        text.append(run);
        length = 0;
    }
}

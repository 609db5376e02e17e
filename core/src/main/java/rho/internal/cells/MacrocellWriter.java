package rho.internal.cells;

import java.util.HashMap;
import java.util.Map;

/** Writes each distinct square of a plane as one line of Golly's macrocell format, after the lines of its quarters. */
public final class MacrocellWriter {
    /** With two states, a square of this level is drawn. With more, one of level 1 lists its four states. */
    private static final int DRAWN = 3;

    private final Quadtree tree;
    private final TileCodes states;
    private final StringBuilder text = new StringBuilder();

    /** By line: its number, from 1. An empty square has no line, and the number 0. */
    private final Map<String, Integer> numbers = new HashMap<>();

    private MacrocellWriter(Quadtree tree, TileCodes states) {
        this.tree = tree;
        this.states = states;
    }

    /** Each line comes after a line feed. The background must have code 0. */
    public static String lines(Quadtree tree, TileCodes states) {
        MacrocellWriter writer = new MacrocellWriter(tree, states);
        writer.writeAll();
        return writer.text.toString();
    }

    private void writeAll() {
        int[] written = new int[tree.leafCount()];
        for (int leaf = 0; leaf < written.length; leaf++) {
            written[leaf] = part(tree.codes(leaf, states), BitLeaves.LEVEL, 0);
        }
        for (int level = Squares.BASE; level <= tree.level(); level++) {
            int[] quarters = tree.quarters(level);
            int[] below = written;
            written = new int[quarters.length / 4];
            for (int at = 0; at < quarters.length; at += 4) {
                written[at / 4] = node(
                        level,
                        below[quarters[at]],
                        below[quarters[at + 1]],
                        below[quarters[at + 2]],
                        below[quarters[at + 3]]);
            }
        }
    }

    /** The number of a square within a leaf, from its top left cell. For a single cell it is the state. */
    private int part(int[] codes, int level, int corner) {
        if (level == 0) {
            return codes[corner];
        } else if (level == DRAWN && states.size() == 2) {
            return drawing(codes, corner);
        }
        int right = 1 << (level - 1);
        int down = right * BitLeaves.SIDE;
        return node(
                level,
                part(codes, level - 1, corner),
                part(codes, level - 1, corner + right),
                part(codes, level - 1, corner + down),
                part(codes, level - 1, corner + down + right));
    }

    private int drawing(int[] codes, int corner) {
        StringBuilder line = new StringBuilder();
        for (int y = 0; y < 1 << DRAWN; y++) {
            for (int x = 0, drawn = 0; x < 1 << DRAWN; x++) {
                if (codes[corner + y * BitLeaves.SIDE + x] != 0) {
                    line.append(".".repeat(x - drawn)).append('*');
                    drawn = x + 1;
                }
            }
            line.append('$');
        }
        return line.indexOf("*") < 0 ? 0 : number(line.toString());
    }

    private int node(int level, int nw, int ne, int sw, int se) {
        return (nw | ne | sw | se) == 0 ? 0 : number(level + " " + nw + " " + ne + " " + sw + " " + se);
    }

    private int number(String line) {
        Integer known = numbers.putIfAbsent(line, numbers.size() + 1);
        if (known != null) {
            return known;
        }
        text.append('\n').append(line);
        return numbers.size();
    }
}

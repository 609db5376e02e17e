package rho.internal.input;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rho.grid.Plane;
import rho.internal.cells.TileCodes;
import rho.internal.cells.Translation;
import rho.internal.cells.TreeAssembler;

/**
 * Golly's macrocell format: a quadtree with a line for each square, numbered from 1. A line draws 8 x 8 cells, or gives
 * a level and the numbers of four earlier squares, where 0 is an empty one. At level 1 they are the states of cells.
 *
 * <pre>
 * [M2] (golly 4.2)
 * #R B3/S23
 * .*$..*$***$
 * 4 0 0 0 1
 * </pre>
 */
final class MacrocellFormat implements PatternFormat {
    private static final int DRAWN_LEVEL = 3;
    private static final int DRAWN_SIDE = 1 << DRAWN_LEVEL;
    private static final int HIGHEST_LEVEL = 100_000;
    private static final Pattern NODE = Pattern.compile("(\\d{1,9})" + "\\s+(\\d{1,9})".repeat(4));
    private static final Pattern GENERATION = Pattern.compile("#G\\s*(\\d[\\d,]*)");

    private final Passage passage;
    private final List<String> lines;
    private final Consumer<String> notes;
    private @Nullable NamedRule rule;
    private boolean isOdd;

    MacrocellFormat(Passage passage, List<String> lines, Consumer<String> notes) {
        this.passage = passage;
        this.lines = lines;
        this.notes = notes;
        for (int line = 1; line < lines.size(); line++) {
            String text = lines.get(line).strip();
            if (text.startsWith("#R")) {
                rule = NamedRule.in(lines, line, lines.get(line).indexOf('#') + 2);
            } else if (text.startsWith("#G") && GENERATION.matcher(text).matches()) {
                isOdd = text.matches(".*[13579]");
            } else if (text.startsWith("#FRAMES")) {
                throw passage.error(line, 0, "a timeline of many frames is not supported: save one of them");
            }
        }
    }

    @Override
    public Optional<NamedRule> rule() {
        return Optional.ofNullable(rule);
    }

    @Override
    public boolean isAtAnOddGeneration() {
        return isOdd;
    }

    @Override
    public Plane plane(int[] tiles) {
        TreeAssembler squares = new TreeAssembler(new TileCodes(tiles));
        BitSet used = new BitSet();
        int lastLine = 0;
        for (int line = 1; line < lines.size(); line++) {
            String text = lines.get(line).strip();
            if (text.isEmpty() || text.startsWith("#")) {
                continue;
            } else if (".*$".indexOf(text.charAt(0)) >= 0) {
                squares.addCells(DRAWN_LEVEL, drawing(text, line));
            } else {
                addNode(squares, numbers(text, line), tiles.length, used, line);
            }
            lastLine = line;
        }
        refuseIfCutShort(squares, used, lastLine);
        // The cell right of and below the root's middle is 0,1.
        return new Plane(Translation.of(squares.build(), BigInteger.ZERO, BigInteger.ONE));
    }

    private byte[] drawing(String text, int line) {
        byte[] cells = new byte[DRAWN_SIDE * DRAWN_SIDE];
        for (int at = 0, x = 0, y = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (symbol == '$') {
                x = 0;
                y++;
            } else if ((symbol != '.' && symbol != '*') || x >= DRAWN_SIDE || y >= DRAWN_SIDE) {
                throw passage.error(line, at, "expected up to 8 rows of up to 8 cells, drawn with . * and $");
            } else {
                cells[y * DRAWN_SIDE + x++] = (byte) (symbol == '*' ? 1 : 0);
            }
        }
        return cells;
    }

    private int[] numbers(String text, int line) {
        Matcher node = NODE.matcher(text);
        if (!node.matches()) {
            throw passage.error(line, 0, "expected a level and the numbers of four squares, such as 4 0 1 0 2");
        }
        int[] numbers = new int[5];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Integer.parseInt(text, node.start(i + 1), node.end(i + 1), 10);
        }
        return numbers;
    }

    private void addNode(TreeAssembler squares, int[] numbers, int states, BitSet used, int line) {
        int level = numbers[0];
        int[] quarters = {numbers[1], numbers[2], numbers[3], numbers[4]};
        if (level < 1 || level > HIGHEST_LEVEL) {
            throw passage.error(line, 0, "a square's level is from 1 to 100,000, not " + level);
        } else if (level == 1) {
            squares.addCells(level, cells(quarters, states, line));
            return;
        }
        for (int quarter : quarters) {
            if (quarter > squares.size()) {
                throw passage.error(
                        line,
                        0,
                        "this is square " + (squares.size() + 1) + ", and it may hold only earlier"
                                + " squares, not number " + quarter);
            } else if (quarter != TreeAssembler.EMPTY && squares.level(quarter) != level - 1) {
                throw passage.error(
                        line,
                        0,
                        "a square of level " + level + " holds squares of level " + (level - 1) + ", but square "
                                + quarter + " has level " + squares.level(quarter));
            }
            used.set(quarter);
        }
        squares.addQuarters(level, quarters);
    }

    private byte[] cells(int[] states, int count, int line) {
        byte[] cells = new byte[states.length];
        for (int i = 0; i < cells.length; i++) {
            if (states[i] >= count) {
                throw passage.error(line, 0, PatternCells.noSuchState(states[i], count));
            }
            cells[i] = (byte) states[i];
        }
        return cells;
    }

    /** The last square is the whole pattern, so it is larger than all others, and they should all be in it. */
    private void refuseIfCutShort(TreeAssembler squares, BitSet used, int lastLine) {
        int root = squares.size();
        for (int unused = used.nextClearBit(1); unused < root; unused = used.nextClearBit(unused + 1)) {
            if (squares.level(unused) >= squares.level(root)) {
                throw passage.error(
                        lastLine, 0, "the file is cut short: its last square does not hold square " + unused);
            }
        }
        if (used.nextClearBit(1) < root) {
            notes.accept("square " + used.nextClearBit(1) + " is no part of the pattern, so the file may be damaged");
        }
    }
}

package rho.internal.input;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import rho.grid.Plane;
import rho.grid.Size;
import rho.internal.cells.RleWriter;

/**
 * The format of Mirek's Cellebration, read as Golly reads it. A board is a bounded grid, in whose middle the pattern lies.
 *
 * <pre>
 * #MCell 4.20
 * #GAME Life
 * #RULE 23/3
 * #BOARD 60x40
 * #WRAP 1
 * #L .A$..A$3A
 * </pre>
 */
final class McellFormat implements PatternFormat {
    private static final Pattern BOARD = Pattern.compile("#BOARD\\s+(\\d{1,9})x(\\d{1,9})");
    private static final Pattern RUN = Pattern.compile("\\s*(\\d{0,9})\\s*([.$]|[a-j]?[A-X])");

    /** Only in these games does a rule mean what it does to Golly. */
    private static final Pattern KNOWN_GAME = Pattern.compile("(?i)#GAME\\s+(Life|Generations)");

    /** Two rules that files give as MCell's tables. A longer table for history has further states, in another order. */
    private static final String LIFE_TABLE = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1";

    private static final String HISTORY_TABLE = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

    private final Passage passage;
    private final List<String> lines;
    private final NamedRule rule;
    private final int width;
    private final int height;
    private final boolean hasOtherOrder;

    McellFormat(Passage passage, List<String> lines) {
        this.passage = passage;
        this.lines = lines;
        int board = first("#BOARD\\b.*");
        Matcher size = BOARD.matcher(board < 0 ? "#BOARD 0x0" : text(board));
        if (!size.lookingAt()) {
            throw passage.error(board, 0, "expected a board such as 60x40");
        }
        this.width = Integer.parseInt(size.group(1));
        this.height = Integer.parseInt(size.group(2));
        int line = first("#(GOLLY|RULE)\\s.*");
        NamedRule written = line < 0
                ? new NamedRule("23/3", 0, 0)
                : NamedRule.in(
                        lines,
                        line,
                        lines.get(line).indexOf(' ', lines.get(line).indexOf('#')) + 1);
        this.hasOtherOrder = written.name().startsWith(HISTORY_TABLE + ",");
        String edges =
                width == 0 && height == 0 ? "" : (first("#WRAP\\s+[1-9].*") < 0 ? ":P" : ":T") + width + "," + height;
        this.rule = new NamedRule(nameInGolly(written) + edges, written.line(), written.column());
    }

    private String text(int line) {
        return lines.get(line).strip();
    }

    private int first(String regex) {
        Pattern wanted = Pattern.compile(regex);
        return IntStream.range(0, lines.size())
                .filter(line -> wanted.matcher(text(line)).matches())
                .findFirst()
                .orElse(-1);
    }

    private String nameInGolly(NamedRule written) {
        int game = first("#GAME\\b.*");
        if (written.name().startsWith(HISTORY_TABLE)) {
            return "LifeHistory";
        } else if (written.name().equals(LIFE_TABLE)) {
            return "23/3";
        } else if (game >= 0
                && !text(written.line()).startsWith("#GOLLY")
                && !KNOWN_GAME.matcher(text(game)).matches()) {
            throw passage.error(
                    game,
                    0,
                    "of MCell's games, only Life and Generations are supported, or a rule that a line #GOLLY names before #RULE");
        }
        return written.name();
    }

    @Override
    public Optional<NamedRule> rule() {
        return Optional.of(rule);
    }

    @Override
    public Plane plane(int[] tiles) {
        return PatternCells.drawn(passage, tiles, cells -> draw(cells, tiles.length));
    }

    private void draw(PatternCells cells, int states) {
        long x = 0;
        long y = 0;
        for (int line = 0; line < lines.size(); line++) {
            String text = lines.get(line).stripTrailing();
            Matcher run = RUN.matcher(text);
            for (int at = text(line).startsWith("#L ") ? text.indexOf('L') + 1 : text.length();
                    at < text.length();
                    at = run.end()) {
                if (!run.region(at, text.length()).lookingAt()) {
                    throw passage.error(line, at, "expected a run such as 3A, 12. or $");
                }
                int length = Math.max(1, Integer.parseInt("0" + run.group(1)));
                if (run.group(2).equals("$")) {
                    x = -length;
                    y += length;
                } else if (!run.group(2).equals(".")) {
                    cells.add(x, y, length, state(run.group(2), states), line, at);
                }
                x += length;
            }
        }
    }

    /** MCell colours the cells of a rule by their age, so a state that the rule lacks is a live cell. */
    private int state(String letters, int states) {
        int state = letters.charAt(letters.length() - 1)
                - 'A'
                + 1
                + (letters.length() == 1 ? 0 : RleWriter.LETTERS * (letters.charAt(0) - 'a' + 1));
        int renumbered = !hasOtherOrder
                ? state
                : switch (state) {
                    case 3 -> 5;
                    case 5 -> 3;
                    case 8 -> 4;
                    default -> state;
                };
        return renumbered < states ? renumbered : 1;
    }

    @Override
    public Plane placed(Plane plane, Size grid) {
        Plane.Bounds cells = plane.bounds();
        return plane.moved(
                shift(grid.width(), cells.left(), cells.width()), shift(grid.height(), cells.top(), cells.height()));
    }

    /** Half the spare room goes before the pattern, but never so much that it would leave the grid. */
    private static BigInteger shift(int side, BigInteger margin, BigInteger used) {
        long spare = side - used.longValue();
        return BigInteger.valueOf(side == 0 ? 0 : Math.min((spare + 1) / 2, spare - margin.longValue()) - side / 2);
    }
}

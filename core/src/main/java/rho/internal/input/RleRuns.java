package rho.internal.input;

import java.util.List;
import java.util.function.Consumer;
import rho.internal.cells.RleWriter;

/** Reads the runs of an RLE file as one stream of symbols, since a line may be wrapped anywhere. */
final class RleRuns {
    private static final int END = -1;
    private static final int LETTERS = RleWriter.LETTERS;

    private final Passage passage;
    private final List<String> lines;
    private final PatternCells cells;
    private final Consumer<String> notes;
    private int line;
    private String text = "";
    private int column;

    RleRuns(Passage passage, List<String> lines, int firstLine, PatternCells cells, Consumer<String> notes) {
        this.passage = passage;
        this.lines = lines;
        this.line = firstLine - 1;
        this.notes = notes;
        this.cells = cells;
    }

    /** Without a final {@code !}, the runs must fill the size that the header gives. */
    void readAll(double width, double height) {
        long widest = 0;
        long x = 0;
        long y = 0;
        while (peek() != '!' && peek() != END) {
            int startLine = line;
            int startColumn = column;
            long length = length();
            if (peek() == '!') {
                break; // Some programs leave a count of empty rows here.
            } else if (peek() == '$') {
                column++;
                x = 0;
                y += length;
                continue;
            }
            int state = state();
            if (state != 0) {
                cells.add(x, y, length, state, startLine, startColumn);
            }
            x += length;
            widest = Math.max(widest, x);
        }
        long rows = x > 0 ? y + 1 : y;
        if (peek() == END && (rows < height || widest < width)) {
            throw passage.error(
                    line,
                    column,
                    "the file is cut short: it ends without '!' after " + widest + "x" + rows
                            + " cells, fewer than its header says");
        } else if (peek() == END) {
            notes.accept("the pattern does not end with '!', so the file may have been cut short");
        } else if (lines.subList(line + 1, lines.size()).stream().anyMatch(RleFormat::isHeader)) {
            notes.accept("the file holds more than one pattern, and only the first is read");
        }
    }

    /** The next symbol, past white space and comments. */
    private int peek() {
        while (true) {
            if (column < text.length() && text.charAt(column) > ' ') {
                return text.charAt(column);
            } else if (column < text.length()) {
                column++;
            } else if (line + 1 < lines.size()) {
                text = lines.get(++line);
                column = RleFormat.isCommentOrBlank(text) ? text.length() : 0;
            } else {
                return END;
            }
        }
    }

    private long length() {
        if (peek() < '1' || peek() > '9') {
            return 1;
        }
        long length = 0;
        for (int digit = peek(); digit >= '0' && digit <= '9'; digit = peek()) {
            length = 10 * length + digit - '0';
            if (length > Integer.MAX_VALUE) {
                throw passage.error(line, column, "this run is too long: the limit is 2,147,483,647 cells");
            }
            column++;
        }
        return length;
    }

    private int state() {
        int symbol = peek();
        boolean known = symbol == 'b' || symbol == '.' || (symbol >= 'o' && symbol <= 'z') || isState(symbol);
        if (!known) {
            String found =
                    symbol == END ? "the end of the file" : "'" + Character.toString(text.codePointAt(column)) + "'";
            throw passage.error(line, column, "expected a run such as 3o, 12b or $, found " + found);
        }
        column++;
        if (symbol > 'o' && isState(peek())) {
            return LETTERS * (symbol - 'o') + state();
        }
        // Some collections mark live cells with letters other than o.
        return isState(symbol) ? symbol - 'A' + 1 : symbol >= 'o' ? 1 : 0;
    }

    private static boolean isState(int symbol) {
        return symbol >= 'A' && symbol < 'A' + LETTERS;
    }
}

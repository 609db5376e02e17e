package rho.slide;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import rho.grid.Grid;
import rho.spi.Input;
import rho.spi.InputException;

/** Rows as a list of quoted strings, the way Python and JSON write one: {@code ['ab ', " c "]}. */
final class QuotedList {
    private final Input input;
    private final String text;
    private int at;

    private QuotedList(Input input) {
        this.input = input;
        this.text = input.text();
    }

    /** A bracket and then a quote, or two quoted strings with a comma between them. */
    static boolean looksLikeOne(String text) {
        String start = text.stripLeading();
        if (start.startsWith("[")) {
            String inside = start.substring(1).stripLeading();
            return inside.startsWith("'") || inside.startsWith("\"");
        }
        int close = start.startsWith("'") || start.startsWith("\"") ? start.indexOf(start.charAt(0), 1) : -1;
        return close > 0 && start.startsWith(",", close + 1);
    }

    static List<String> parse(Input input) {
        return new QuotedList(input).rows();
    }

    static String print(Grid grid) {
        StringJoiner list = new StringJoiner("', '", "['", "']");
        grid.toString()
                .lines()
                .forEach(row -> list.add(row.replace("\\", "\\\\").replace("'", "\\'")));
        return list.toString();
    }

    private List<String> rows() {
        boolean bracketed = take('[');
        List<String> rows = new ArrayList<>();
        do {
            rows.add(string());
        } while (take(',') && (peek() == '\'' || peek() == '"'));
        if (bracketed && !take(']')) {
            throw expected("a comma or ]");
        }
        if (peek() >= 0) {
            throw expected("the end of the list");
        }
        return rows;
    }

    private String string() {
        int quote = peek();
        if (quote != '\'' && quote != '"') {
            throw expected("a quoted string");
        }
        StringBuilder row = new StringBuilder();
        for (at++; ; ) {
            if (at == text.length() || text.charAt(at) == '\n') {
                throw expected("a closing quote");
            }
            char c = text.charAt(at++);
            if (c == quote) {
                return row.toString();
            }
            row.appendCodePoint(c == '\\' ? escape() : c);
        }
    }

    private int escape() {
        char c = at < text.length() ? text.charAt(at++) : '\n';
        return switch (c) {
            case '\\', '\'', '"', '/' -> c;
            case 't' -> '\t';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 'x' -> hex(2);
            case 'u' -> hex(4);
            case 'U' -> hex(8);
            default -> throw input.error(at - 2, "unknown escape: write a backslash as \\\\");
        };
    }

    private int hex(int digits) {
        int end = at + digits;
        boolean valid = end <= text.length() && text.substring(at, end).chars().allMatch(HexFormat::isHexDigit);
        int code = valid ? HexFormat.fromHexDigits(text, at, end) : -1;
        if (!Character.isValidCodePoint(code)) {
            throw expected("a character's code in " + digits + " hexadecimal digits");
        }
        at = end;
        return code;
    }

    /** The next character that is not white space, or -1 at the end. */
    private int peek() {
        while (at < text.length()
                && (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at)))) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : -1;
    }

    private boolean take(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private InputException expected(String what) {
        return input.error(at, "expected " + what + "; if this is a grid and not a list, add -p format=lines");
    }
}

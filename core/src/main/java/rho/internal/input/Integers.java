package rho.internal.input;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** A cursor that reads the signed integers of a passage. */
final class Integers {
    private final Passage passage;
    private final String text;

    /** The text with a line feed after it, which ends every loop. */
    private final char[] chars;

    private int at;

    Integers(Passage passage) {
        this.passage = passage;
        this.text = passage.text();
        this.chars = new char[text.length() + 1];
        text.getChars(0, text.length(), chars, 0);
        chars[text.length()] = '\n';
    }

    long[] all() {
        long[] numbers = upTo(text.length());
        if (numbers.length == 0) {
            throw passage.error(0, "expected integers, but the input has none");
        }
        return numbers;
    }

    List<long[]> byLine() {
        List<long[]> lines = new ArrayList<>();
        for (; at <= text.length(); at++) {
            lines.add(upTo(passage.endOfLine(at)));
        }
        return lines;
    }

    private long[] upTo(int end) {
        LongStream.Builder numbers = LongStream.builder();
        while (at < end) {
            if (isDigit(at) || (chars[at] == '-' && isDigit(at + 1) && (at == 0 || !isDigit(at - 1)))) {
                numbers.add(integer());
            } else if (Character.isDigit(chars[at])) {
                throw passage.error(at, passage.found(at) + " is not one of the digits 0 to 9");
            } else {
                at++;
            }
        }
        return numbers.build().toArray();
    }

    List<long[]> records(String pattern) {
        char[] expected = pattern.replace(" ", "").toCharArray();
        int fields = pattern.length() - pattern.replace("#", "").length();
        List<long[]> records = new ArrayList<>();
        for (; at < text.length(); at++) {
            if (skipSpaces() != '\n') {
                records.add(record(pattern, expected, fields));
            }
        }
        return records;
    }

    private long[] record(String pattern, char[] expected, int fields) {
        long[] numbers = new long[fields];
        int field = 0;
        for (char wanted : expected) {
            char c = skipSpaces();
            if (wanted == '#') {
                if (!isDigit(at + signs(c))) {
                    throw mismatch(pattern, "an integer");
                }
                numbers[field++] = integer();
            } else if (c == wanted || Character.toLowerCase(c) == Character.toLowerCase(wanted)) {
                at++;
            } else {
                throw mismatch(pattern, "'" + wanted + "'");
            }
        }
        if (skipSpaces() != '\n') {
            throw mismatch(pattern, "the end of the line");
        }
        return numbers;
    }

    /** 1 for a plus or a minus, which lie on both sides of the comma, and otherwise 0. */
    private static int signs(char c) {
        return Math.abs(c - ',') == 1 ? 1 : 0;
    }

    private RuntimeException mismatch(String pattern, String wanted) {
        return passage.error(at, "expected " + wanted + ", found " + passage.found(at) + "; a line is " + pattern);
    }

    private long integer() {
        int start = at;
        char c = chars[at];
        int sign = c == '-' ? -1 : 1;
        int end = start + signs(c);
        long number = 0;
        for (c = chars[end]; c >= '0' && c <= '9'; c = chars[++end]) {
            number = 10 * number + (c - '0');
        }
        at = end;
        if (c == '.' && isDigit(end + 1)) {
            throw passage.error(start, "expected an integer, but this number has a decimal point");
        }
        // Eighteen digits cannot overflow.
        return end - start > 18 ? checked(start, end) : sign * number;
    }

    private long checked(int start, int end) {
        try {
            return Long.parseLong(text, start, end, 10);
        } catch (NumberFormatException e) {
            throw passage.error(start, "this integer does not fit in 64 bits");
        }
    }

    private char skipSpaces() {
        char c = chars[at];
        if (c <= ' ') {
            while (c == ' ' || c == '\t') {
                c = chars[++at];
            }
        }
        return c;
    }

    private boolean isDigit(int index) {
        char c = chars[index];
        return c >= '0' && c <= '9';
    }
}

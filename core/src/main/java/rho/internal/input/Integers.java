package rho.internal.input;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** A cursor that reads the signed integers of a passage. */
final class Integers {
    private final Passage passage;
    private final String text;
    private final OtherNotations otherNotations;

    /** The text with a line feed after it, which ends every loop. */
    private final char[] chars;

    private int at;
    private long number;

    Integers(Passage passage) {
        this.otherNotations = new OtherNotations(passage);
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
                int digits = isDigit(at) ? at : at + 1;
                at = endOfInteger(at);
                if (isFraction(digits)) {
                    throw decimalPoint(digits - 1);
                }
                otherNotations.refuse(digits, at);
                numbers.add(number);
            } else if (Character.isDigit(chars[at])) {
                throw passage.error(at, passage.found(at) + " is not one of the digits 0 to 9");
            } else {
                at++;
            }
        }
        return numbers.build().toArray();
    }

    /** Whether the digits just read make a word such as {@code .5}. In a range or a row of a grid, dots are no points. */
    private boolean isFraction(int digits) {
        return digits > 0
                && chars[digits - 1] == '.'
                && (digits == 1 || " \t\n,=(+-".indexOf(chars[digits - 2]) >= 0)
                && chars[at] != '.';
    }

    private RuntimeException decimalPoint(int start) {
        return passage.error(start, "expected an integer, but this number has a decimal point");
    }

    List<long[]> records(String pattern) {
        char[] expected = (pattern.replace(" ", "") + "\n").toCharArray();
        int fields = pattern.length() - pattern.replace("#", "").length();
        List<long[]> records = new ArrayList<>();
        while (at < text.length()) {
            if (Character.isWhitespace(chars[at])) {
                at++;
            } else {
                records.add(record(pattern, expected, fields));
            }
        }
        return records;
    }

    private long[] record(String pattern, char[] expected, int fields) {
        long[] numbers = new long[fields];
        int field = 0;
        int i = at;
        for (char wanted : expected) {
            char c = chars[i];
            while (c == ' ' || c == '\t') {
                c = chars[++i];
            }
            if (wanted == '#') {
                int end = endOfInteger(i);
                if (end == i) {
                    throw mismatch(pattern, i, "an integer");
                }
                numbers[field++] = number;
                i = end;
            } else if (c == wanted || Character.toLowerCase(c) == Character.toLowerCase(wanted)) {
                i++;
            } else {
                throw mismatch(pattern, i, wanted == '\n' ? "the end of the line" : "'" + wanted + "'");
            }
        }
        at = i;
        return numbers;
    }

    private RuntimeException mismatch(String pattern, int index, String wanted) {
        return passage.error(
                index, "expected " + wanted + ", found " + passage.found(index) + "; a line is " + pattern);
    }

    /** Reads an integer into {@link #number}, and returns where it ends: at its start, if there is none. */
    private int endOfInteger(int start) {
        char sign = chars[start];
        int digits = sign == '-' || sign == '+' ? start + 1 : start;
        int end = digits;
        long size = 0;
        char c = chars[end];
        for (; c >= '0' && c <= '9'; c = chars[++end]) {
            size = 10 * size + (c - '0');
        }
        if (end == digits) {
            return start;
        }
        if (c == '.' && (isDigit(end + 1) || ((chars[end + 1] == 'e' || chars[end + 1] == 'E') && isDigit(end + 2)))) {
            throw decimalPoint(start);
        }
        // Eighteen digits cannot overflow.
        number = end - digits > 18 ? checked(start, end) : sign == '-' ? -size : size;
        return end;
    }

    private long checked(int start, int end) {
        try {
            return Long.parseLong(text, start, end, 10);
        } catch (NumberFormatException e) {
            throw passage.error(start, "this integer does not fit in 64 bits");
        }
    }

    private boolean isDigit(int index) {
        char c = chars[index];
        return c >= '0' && c <= '9';
    }
}

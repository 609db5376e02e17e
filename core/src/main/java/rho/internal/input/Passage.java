package rho.internal.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import rho.spi.InputException;

/**
 * A text that knows where in its file it stands, so that an error can name the place that the user sees.
 *
 * @param linesAbove how many of the file's lines come before it
 * @param indent how many characters were taken from the start of each line
 */
record Passage(String file, String text, int linesAbove, int indent) {
    List<String> lines() {
        List<String> lines = new ArrayList<>();
        int from = 0;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', from)) {
            lines.add(text.substring(from, end));
            from = end + 1;
        }
        lines.add(text.substring(from));
        return Collections.unmodifiableList(lines);
    }

    /** A part of this passage, which begins so many lines down, and so many characters into each line. */
    Passage part(String part, int linesDown, int columnsIn) {
        return new Passage(file, part, linesAbove + linesDown, indent + columnsIn);
    }

    /** The runs of lines that are not blank. */
    List<Passage> sections() {
        List<String> lines = lines();
        List<Passage> sections = new ArrayList<>();
        for (int first = 0, end = 0; end <= lines.size(); end++) {
            if (end == lines.size() || lines.get(end).isBlank()) {
                if (end > first) {
                    sections.add(part(String.join("\n", lines.subList(first, end)), first, 0));
                }
                first = end + 1;
            }
        }
        return sections;
    }

    int endOfLine(int index) {
        int end = text.indexOf('\n', index);
        return end < 0 ? text.length() : end;
    }

    InputException error(int line, int column, String cause) {
        int start = 0;
        for (int i = 0; i < line && start < text.length(); i++) {
            start = Math.min(endOfLine(start) + 1, text.length());
        }
        return error(start + Math.min(column, endOfLine(start) - start), cause);
    }

    InputException error(int index, String cause) {
        return new InputException(place(index), visible(cause));
    }

    /** The file, line and column of an index. */
    String place(int index) {
        int at = Math.max(0, Math.min(index, text.length()));
        int start = text.lastIndexOf('\n', at - 1) + 1;
        long line = text.chars().limit(start).filter(c -> c == '\n').count();
        int column = indent + text.codePointCount(start, at);
        return file + ":" + (linesAbove + line + 1) + ":" + (column + 1);
    }

    /** Spells out what a terminal would hide, since a cause often quotes the character at fault. */
    private static String visible(String cause) {
        StringBuilder shown = new StringBuilder();
        cause.codePoints().forEach(c -> {
            boolean hidden = Character.isISOControl(c)
                    || Character.getType(c) == Character.FORMAT
                    || (c != ' ' && Character.isSpaceChar(c));
            shown.append(hidden ? String.format(Locale.ROOT, "U+%04X", c) : Character.toString(c));
        });
        return shown.toString();
    }

    /** Names what stands at an index, for "expected X, found Y". */
    String found(int index) {
        return index >= endOfLine(index)
                ? "the end of the line"
                : "'" + Character.toString(text.codePointAt(index)) + "'";
    }
}

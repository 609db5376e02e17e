package rho.internal.input;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Refuses a word that is plainly one number in another notation, which a reader of plain integers would take apart.
 *
 * <p>Commas and spaces also make lists, so groups of three digits are not enough: {@code 498,400} is a point. They are
 * one number if a group begins with a zero, as no item of a list does, or if the text has no other digits and they
 * read as millions with a shorter first group, as {@code 1,234,567} does.
 */
final class OtherNotations {
    /** A {@code #} begins a colour, such as {@code #12e345}. */
    private static final Pattern WORD = Pattern.compile(
            "(?<![\\p{L}\\d_#])(?:"
                    + "\\d[\\d_]*+e[-+]?\\d++"
                    + "|\\d[\\d_]*+(?:x\\d++)?(?:(?:\\^|\\*\\*)[-+]?\\d[\\d_]*+|[⁰¹²³⁴-⁹]++)"
                    + "|\\d++(?:_\\d++)++|\\d{1,3}+(?:['’]\\d{3})++"
                    + "|0x[\\p{XDigit}_]++|0o[0-7_]++|0b[01_]++"
                    + ")l?(?![\\p{L}\\d_])",
            Pattern.CASE_INSENSITIVE);

    private static final int GROUP = 3;
    private static final int LONGEST_QUOTE = 40;

    private final Passage passage;
    private final String text;
    private final Matcher word;

    OtherNotations(Passage passage) {
        this.passage = passage;
        this.text = passage.text();
        this.word = WORD.matcher(text).useTransparentBounds(true);
    }

    /** Throws if the digits from {@code start} to {@code end} are only the beginning of a number. */
    void refuse(int start, int end) {
        char next = charAt(end);
        if (next == ',' || next == ' ') {
            refuseGroups(start, end, next);
        } else if (mayGoOn(next, charAt(start))
                && word.region(start, text.length()).lookingAt()) {
            throw error(start, word.end());
        }
    }

    /** A quick test, which spares ordinary inputs the pattern. */
    private static boolean mayGoOn(char next, char firstDigit) {
        return switch (next) {
            case 'e', 'E', '^', '*', '_', '\'', 'x', 'X' -> true;
            default -> next > '~' || (firstDigit == '0' && next >= 'B');
        };
    }

    private void refuseGroups(int start, int end, char separator) {
        boolean isFirst = charAt(start - 1) != separator || !isDigit(start - 2);
        if (!isFirst || end - start > GROUP || charAt(start) == '0' || isInWord(start - 1)) {
            return;
        }
        int groups = 1;
        boolean padded = false;
        int last = end;
        for (; charAt(last) == separator && isDigit(last + 1); last += 1 + GROUP, groups++) {
            if (!isDigit(last + 2) || !isDigit(last + GROUP) || isInWord(last + GROUP + 1)) {
                return;
            }
            padded |= charAt(last + 1) == '0';
        }
        boolean commas = separator == ',';
        boolean millions = commas && groups > 2 && end - start < GROUP;
        if ((padded && commas) || ((padded || millions) && hasNoDigitsOutside(start, last))) {
            throw error(start, last);
        }
    }

    private boolean hasNoDigitsOutside(int start, int end) {
        int before = start - 1;
        while (before >= 0 && !isDigit(before)) {
            before--;
        }
        int after = end;
        while (after < text.length() && !isDigit(after)) {
            after++;
        }
        return before < 0 && after == text.length();
    }

    private RuntimeException error(int digits, int end) {
        int start = charAt(digits - 1) == '-' && !isDigit(digits - 2) ? digits - 1 : digits;
        String found = text.substring(start, Math.min(end, start + LONGEST_QUOTE));
        return passage.error(
                start,
                "'" + found + (end - start > LONGEST_QUOTE ? "..." : "")
                        + "' is one number, but the puzzle would read its parts as a list: write it in plain decimal"
                        + " digits. A puzzle that reads input.number() also takes 1e18, 2**40 and 1,000,000");
    }

    private boolean isInWord(int index) {
        char c = charAt(index);
        return Character.isLetterOrDigit(c) || c == '#';
    }

    private boolean isDigit(int index) {
        char c = charAt(index);
        return c >= '0' && c <= '9';
    }

    private char charAt(int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : '\n';
    }
}

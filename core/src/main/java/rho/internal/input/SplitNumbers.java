package rho.internal.input;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Notes a word that is one number in another notation, which a reader of plain integers takes apart. Commas also make
 * lists, so they count only where a group begins with a zero, as no item of a list does.
 */
final class SplitNumbers {
    private static final Pattern ONE_NUMBER = Pattern.compile(
            "\\d++[eE^]\\d++|\\d++(?:_\\d++)++|0[xX][\\p{XDigit}_]++|0[bB][01_]++|[1-9]\\d{0,2}+(?:,\\d{3})++");

    /** A longer word is data, and too long to quote. */
    private static final int LONGEST = 80;

    private final Passage passage;
    private final String text;
    private final Consumer<String> notes;
    private int examinedUpTo;

    SplitNumbers(Passage passage, Consumer<String> notes) {
        this.passage = passage;
        this.text = passage.text();
        this.notes = notes;
    }

    /** A quick test of what follows an integer, which spares ordinary inputs the pattern. The text ends in a line feed. */
    static boolean mayGoOn(long integer, char[] text, int end) {
        char next = text[end];
        if (next == ',') {
            return text[end + 1] == '0' && text[end + 2] >= '0' && text[end + 2] <= '9';
        }
        return next >= 'B' && (integer == 0 || next == 'e' || next == 'E' || next == '^' || next == '_');
    }

    /** Looks at the word in which an integer ends, unless a note has been given. */
    void examine(int index) {
        if (index < examinedUpTo) {
            return;
        }
        boolean grouped = text.charAt(index) == ',';
        int start = index;
        while (isInWord(start - 1, grouped)) {
            start--;
        }
        int end = index;
        while (isInWord(end, grouped)) {
            end++;
        }
        examinedUpTo = end;
        if (end - start <= LONGEST
                && ONE_NUMBER.matcher(text).region(start, end).matches()) {
            boolean negative = text.startsWith("-", start - 1) && !isDigit(start - 2);
            note(negative ? start - 1 : start, end);
            examinedUpTo = text.length();
        }
    }

    private void note(int start, int end) {
        String word = text.substring(start, end);
        String parts = Arrays.stream(word.split("[^-0-9]+"))
                .map(BigInteger::new)
                .map(BigInteger::toString)
                .collect(Collectors.joining(", "));
        notes.accept(passage.place(start) + ": " + word + " was read as [" + parts
                + "]: if it is one number, write it in plain decimal digits");
    }

    /** A {@code #} begins a colour, such as {@code #12e345}. */
    private boolean isInWord(int index, boolean grouped) {
        if (index < 0 || index >= text.length()) {
            return false;
        }
        char c = text.charAt(index);
        return c == ','
                ? grouped && isDigit(index - 1) && isDigit(index + 1)
                : Character.isLetterOrDigit(c) || c == '_' || c == '^' || c == '#';
    }

    private boolean isDigit(int index) {
        return index >= 0 && index < text.length() && Character.isDigit(text.charAt(index));
    }
}

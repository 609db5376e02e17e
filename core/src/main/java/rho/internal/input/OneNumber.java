package rho.internal.input;

import java.math.BigInteger;
import rho.spi.InputException;
import rho.spi.Steps;

/** Reads a passage that is one integer: a step, with or without a sign. */
final class OneNumber {
    private static final int LONGEST_QUOTE = 40;

    private OneNumber() {}

    static long of(Passage passage) {
        String text = passage.text();
        int start = endOfRun(text, 0, true);
        int end = endOfRun(text, start, false);
        String word = text.substring(start, end);
        BigInteger number;
        try {
            number = signed(word);
        } catch (InputException e) {
            throw passage.error(
                    start,
                    "expected one integer of up to 64 bits, such as 27, -27, 1,000,000, 1e12 or 2**40, found "
                            + quoted(word));
        }
        int next = endOfRun(text, end, true);
        if (next < text.length()) {
            String more = text.substring(next, endOfRun(text, next, false));
            throw passage.error(next, "expected one integer and nothing else, but " + quoted(more) + " follows it");
        }
        if (number.bitLength() >= Long.SIZE) {
            throw passage.error(start, "this integer does not fit in 64 bits");
        }
        return number.longValueExact();
    }

    private static BigInteger signed(String word) {
        boolean negative = word.startsWith("-");
        BigInteger size = Steps.parse(negative || word.startsWith("+") ? word.substring(1) : word);
        return negative ? size.negate() : size;
    }

    private static int endOfRun(String text, int from, boolean ofWhiteSpace) {
        int at = from;
        while (at < text.length() && Character.isWhitespace(text.charAt(at)) == ofWhiteSpace) {
            at++;
        }
        return at;
    }

    private static String quoted(String word) {
        return "'" + (word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word) + "'";
    }
}

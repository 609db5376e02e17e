package rho.life;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Function;
import java.util.regex.Pattern;
import rho.spi.InputException;

/**
 * A line of a rule file, without its comment.
 *
 * @param errors makes an error at this line from its cause
 */
record RuleLine(String text, Function<String, InputException> errors) {
    /** Any white space, also what a web page or a byte-order mark leaves. */
    private static final Pattern SPACE = Pattern.compile("[\\h\\uFEFF]");

    static RuleLine of(String text, Function<String, InputException> errors) {
        int comment = text.indexOf('#');
        String data = comment < 0 ? text : text.substring(0, comment);
        return new RuleLine(SPACE.matcher(data).replaceAll(" ").strip(), errors);
    }

    /** The names and numbers on it. */
    List<String> words() {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(text, " ,=:{}"); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }

    /** Whether its first word is a keyword, in any letter case. */
    boolean startsWith(String keyword) {
        return text.regionMatches(true, 0, keyword, 0, keyword.length())
                && words().get(0).equalsIgnoreCase(keyword);
    }

    /** Reads the number at the start of one of its words. Golly passes over whatever follows that. */
    int number(String word, int least, int most, String what) {
        try {
            int digits = 0;
            while (digits < word.length() && Character.isDigit(word.charAt(digits))) {
                digits++;
            }
            int value = Integer.parseInt(word, 0, digits, 10);
            if (value >= least && value <= most) {
                return value;
            }
        } catch (NumberFormatException e) {
            // The same message fits.
        }
        throw error("expected " + what + " from " + least + " to " + most + ", found '" + word + "'");
    }

    InputException error(String cause) {
        return errors.apply(cause);
    }
}

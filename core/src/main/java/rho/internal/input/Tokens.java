package rho.internal.input;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a passage into matches of one pattern, and skips nothing but separators. */
final class Tokens {
    private static final int LONGEST_QUOTE = 20;

    private Tokens() {}

    static List<MatchResult> of(Passage passage, Pattern pattern) {
        String text = passage.text();
        Matcher matcher = pattern.matcher(text).useAnchoringBounds(false).useTransparentBounds(true);
        List<MatchResult> tokens = new ArrayList<>();
        for (int at = skipSeparators(text, 0); at < text.length(); at = skipSeparators(text, matcher.end())) {
            if (!matcher.region(at, text.length()).lookingAt() || matcher.end() == at) {
                String found = text.substring(at, Math.min(passage.endOfLine(at), at + LONGEST_QUOTE));
                throw passage.error(at, "cannot read '" + found + "': expected " + pattern);
            }
            tokens.add(matcher.toMatchResult());
        }
        if (tokens.isEmpty()) {
            throw passage.error(0, "expected " + pattern);
        }
        return tokens;
    }

    private static int skipSeparators(String text, int from) {
        int at = from;
        while (at < text.length() && (text.charAt(at) == ',' || Character.isWhitespace(text.charAt(at)))) {
            at++;
        }
        return at;
    }
}

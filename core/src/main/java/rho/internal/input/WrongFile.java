package rho.internal.input;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Recognizes what a failed download or a wrong save leaves in place of a puzzle's input. A lenient reader would find
 * numbers in it, and answer for those. A web server's reply must show a whole status or markup: {@code 404} alone is an
 * input, and so is {@code Not Found}.
 */
final class WrongFile {
    /** Each kind of file gives itself away at its start, so the rest is not read. */
    private static final int START = 1000;

    private static final String STATUS = "HTTP/[\\d.]+ \\d{3}\\b|[^\\d\\n]{0,16}[45]\\d\\d\\W+(?:page )?"
            + "(?:bad request|unauthorized|forbidden|not found|too many requests|internal server error|bad gateway"
            + "|service unavailable|gateway time-?out)\\b";

    private static final String ERROR_IN_MARKUP =
            "\\{.*\"(?:status(?:code)?\"\\s*:\\s*\"?[45]\\d\\d\\b|error\"\\s*:\\s*(?:\"[^\"]|\\{\\s*\"))|(?:<\\?xml[^>]*>\\s*)?<error>\\s*<";

    private static final List<Kind> KINDS = List.of(
            new Kind(
                    STATUS + "|" + ERROR_IN_MARKUP,
                    "this is a web server's reply, not a puzzle input: download it again, without any headers"),
            new Kind(
                    "(?:<[?!].*>\\s*)?<(?:!doctype html|html|head|body|title|h1)\\b",
                    "this is an HTML page from a web server, not a puzzle input: log in, and save the input as plain text"),
            new Kind("\\{\\\\rtf", "this is a rich text document: save the input as plain text"),
            new Kind(
                    "version https://git-lfs\\.",
                    "this is a Git LFS pointer, not the file that it stands for: run git lfs pull"),
            new Kind(
                    ".{0,200}please log in\\b",
                    "this is a \"please log in\" reply, not a puzzle input: log in, and download it again"));

    private record Kind(Pattern start, String cause) {
        Kind(String start, String cause) {
            this(Pattern.compile(start, Pattern.CASE_INSENSITIVE | Pattern.DOTALL), cause);
        }
    }

    private WrongFile() {}

    static void refuse(Passage passage) {
        String text = passage.text();
        String start = text.substring(0, Math.min(text.length(), START)).strip();
        for (Kind kind : KINDS) {
            if (kind.start().matcher(start).lookingAt()) {
                throw passage.error(0, kind.cause());
            }
        }
    }
}

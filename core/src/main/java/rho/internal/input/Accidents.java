package rho.internal.input;

import java.util.Locale;

/** Recognizes what a failed download leaves behind in place of a puzzle's input. */
final class Accidents {
    private Accidents() {}

    static void refuse(Passage passage) {
        String text = passage.text();
        String start = text.substring(0, Math.min(text.length(), 200)).strip().toLowerCase(Locale.ROOT);
        if (start.startsWith("<!doctype html") || start.startsWith("<html")) {
            throw passage.error(
                    0, "this is an HTML page, not a puzzle input: log in, and save the input as plain text");
        }
        if (start.startsWith("puzzle inputs differ by user") || start.contains("please log in")) {
            throw passage.error(
                    0, "this is a \"please log in\" reply, not a puzzle input: log in, and download it again");
        }
        if (start.startsWith("please don't repeatedly request")
                || start.startsWith("404 not found")
                || start.startsWith("500 internal server error")) {
            throw passage.error(0, "this is a web server's error reply, not a puzzle input: download it again");
        }
        if (start.startsWith("{\\rtf")) {
            throw passage.error(0, "this is a rich text document: save the input as plain text");
        }
    }
}

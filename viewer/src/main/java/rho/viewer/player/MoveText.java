package rho.viewer.player;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rho.engine.Description;
import rho.spi.InputException;

/**
 * Reads a game's moves from the text that moves.js writes. In {@code c4a2b}, the puzzle's third move is made four times,
 * its first twice, and its second once. A move's letters are a number in base 26, and only the last is small.
 */
final class MoveText {
    /** Every request holds all the moves, and Java's server takes a request of up to 380 KB. */
    private static final int MOST_MOVES = 100_000;

    private static final int LETTERS = 26;
    private static final Pattern RUN = Pattern.compile("([A-Z]{0,5}[a-z])([1-9][0-9]*+)?");

    private MoveText() {}

    /** Returns the name of each move. */
    static List<String> parse(String text, List<Description.Move> declared) {
        if (declared.isEmpty()) {
            throw new InputException("this puzzle has no moves");
        }
        List<String> names = new ArrayList<>();
        Matcher run = RUN.matcher(text);
        for (int at = 0; at < text.length(); at = run.end()) {
            if (!run.region(at, text.length()).lookingAt()) {
                throw mistake(at, "expected a move's letter, and perhaps a count, as in c4a2b");
            }
            int index = indexOf(run.group(1));
            if (index >= declared.size()) {
                throw mistake(
                        at,
                        "'" + run.group(1) + "' is move " + (index + 1) + ", and the puzzle has only "
                                + declared.size());
            }
            double times = run.group(2) == null ? 1 : Double.parseDouble(run.group(2));
            if (names.size() + times > MOST_MOVES) {
                throw new InputException("a game is limited to 100,000 moves");
            }
            names.addAll(Collections.nCopies((int) times, declared.get(index).name()));
        }
        return names;
    }

    private static int indexOf(String letters) {
        return letters.chars().reduce(0, (index, letter) -> index * LETTERS + Character.toLowerCase(letter) - 'a');
    }

    private static InputException mistake(int at, String cause) {
        return new InputException("the moves, at character " + (at + 1) + ": " + cause);
    }
}

package rho.spi;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import rho.grid.Grid;

/**
 * A puzzle's input and parameters. Only rho implements this, and it may gain methods.
 *
 * <p>The text arrives decoded, with line feeds for line ends. It is also tidied: blank lines around it, the indentation
 * that all lines share and trailing spaces are gone, no-break spaces are spaces, and a Unicode minus is a hyphen. Where
 * white space is data, read {@link #verbatim()}. Every method that reads the text refuses an empty one.
 */
public interface Input extends Settings {
    /** Returns the whole text, without a final line feed. */
    String text();

    /** Returns the lines, without their line feeds. */
    List<String> lines();

    /**
     * Returns the one integer that the text is. It may have a sign, and any form that {@link Steps#parse} reads, such as
     * {@code 1,000,000}, {@code 1e18} or {@code 2**40}. Any other text is an input error, and so is a number that passes 64
     * bits.
     */
    long number();

    /**
     * Returns every signed integer, and ignores the text between them. A hyphen straight after a digit is no sign, so
     * {@code 1-3} gives 1 and 3. It is an input error if there is no integer, one passes 64 bits, or one has a decimal
     * point. So is a word that is plainly one number in another notation, such as {@code 1e18}, {@code 1,000,000} or
     * {@code 0xFF}. For an input that is one number, call {@link #number()}.
     */
    long[] longs();

    /** Returns the integers of each line, as {@link #longs()} reads them. A line may have none. */
    List<long[]> longsByLine();

    /**
     * Returns the integers of each line that is not blank, and refuses a line that does not fit a pattern such as
     * {@code "p=#,# v=#,#"}. Each {@code #} is a signed integer. Letter case and spacing are free.
     */
    List<long[]> records(String pattern);

    /**
     * Returns the matches of a regular expression that make up the text, and refuses anything else. Commas and white
     * space may stand between them. A match's {@code start()} is an index for {@link #error(int, String)}.
     */
    List<MatchResult> tokens(String regex);

    /** Returns the text as the pattern of a cellular automaton, in whichever of the usual formats it has. */
    PatternFile pattern();

    /** Returns the lines as a grid, and refuses rows of different lengths. The background is a dot. */
    Grid grid();

    /** Returns the lines as a grid of the given tiles, and refuses any other. The first is the background. */
    Grid grid(String tiles);

    /**
     * Returns the parts of the text that blank lines separate, each as an input of its own. Their errors still name the
     * lines of the file. Where white space is data, call {@link #verbatim()} before this, not after.
     */
    List<Input> sections();

    /** Returns the file that this input was read from, for finding others beside it. An example or a pipe has none. */
    Optional<Path> file();

    /** Returns this input decoded, but not tidied. Any text is then data, even one that looks like a web page. */
    Input verbatim();

    /** Returns an error to throw, at an index into {@link #lines()} and an index into that line, both from 0. */
    InputException error(int line, int column, String cause);

    /** Returns an error to throw, at an index into {@link #text()}. */
    InputException error(int index, String cause);

    /**
     * Tells whether the input is being parsed for a question, so that {@code parse} can choose that question's rules. For
     * steps, the loop and pictures it is false, unless the user chose the question.
     */
    boolean isFor(String question);

    /** Tells the user something about how the input was read. */
    void note(String message);
}

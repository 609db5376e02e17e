package rho.spi;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import rho.grid.BirthSurvival;
import rho.grid.Plane;
import rho.grid.Size;

/**
 * An input that holds the pattern of a cellular automaton: RLE, macrocell, MCell, plaintext ({@code .cells}), Life 1.05 or
 * 1.06, or a plain drawing. The content tells which. Only rho implements this, and it may gain methods.
 */
public interface PatternFile {
    /** Returns the rule that the file names, if it names one. A rule of any other kind is an input error. */
    Optional<BirthSurvival> rule();

    /**
     * Returns this file, unless it names a different rule, which is an input error. Letter case does not matter, nor
     * does the notation of a {@link BirthSurvival}.
     */
    PatternFile writtenFor(String rule);

    /**
     * Returns the pattern. The first tile stands for the file's dead cells and is the background, the second stands for
     * live cells, and any more for the further states of RLE. A drawing may also use the tiles themselves.
     *
     * @param tiles at least two, such as {@code ".#"}
     */
    Plane plane(String tiles);

    /** Returns the name of the file's rule as it is written there, whatever its kind. */
    Optional<String> ruleName();

    /** Returns an error to throw, at the place where the file names its rule. */
    InputException ruleError(String cause);

    /**
     * Returns the file's lines, with its comments and whatever follows the pattern, such as a {@code @RULE} section. Unlike
     * {@link Input#lines()}, this lets a comment hold any bytes.
     */
    List<String> lines();

    /** Returns the lines of another file, such as a rule's. It is decoded as any input is, and a comment may hold any bytes. */
    List<String> linesOf(Path file);

    /** Returns an error to throw, at an index into {@link #lines()}. */
    InputException error(int line, String cause);

    /** Tells whether the file says that it was saved at an odd generation, which matters where empty space comes alive. */
    boolean isAtAnOddGeneration();

    /**
     * Returns the pattern as Golly would load it: at the position that the file names, or else in the middle of a bounded
     * grid about 0,0. Unlike {@link #plane}, this never swaps two states.
     *
     * @param grid the grid's sides, with 0 for one that has no end. Cells may lie outside it.
     */
    Plane placed(String tiles, Size grid);
}

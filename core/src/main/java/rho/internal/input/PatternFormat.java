package rho.internal.input;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import rho.grid.Plane;
import rho.grid.Size;

/** One way to write down the pattern of a cellular automaton. */
interface PatternFormat {
    /**
     * A rule as a file names it.
     *
     * @param line an index into the passage's lines
     */
    record NamedRule(String name, int line, int column) {
        /** A second word that does not start like a part of a rule is a remark, as in "B36/S23 HighLife". */
        private static final Pattern REMARK = Pattern.compile("(?<=[^/\\s])\\s+(?![BbSs]?[\\d/]|[BbSs]$|\\s).*");

        public NamedRule {
            name = REMARK.matcher(name).replaceFirst("");
        }

        /** The rule that takes up a line from some column on. */
        static NamedRule in(List<String> lines, int line, int from) {
            String rest = lines.get(line).substring(from);
            return new NamedRule(
                    rest.strip(),
                    line,
                    from + rest.length() - rest.stripLeading().length());
        }
    }

    Optional<NamedRule> rule();

    /** Whether the file says that it was saved at an odd generation. */
    default boolean isAtAnOddGeneration() {
        return false;
    }

    /** Reads the cells. A state is an index into the tiles. */
    Plane plane(int[] tiles);

    /** Moves what {@link #plane} gave to where it belongs on a grid about 0,0. A side of 0 has no end. */
    default Plane placed(Plane plane, Size grid) {
        return plane;
    }

    /** Centres a pattern that starts at 0,0, and ends with its last cells. */
    static Plane centred(Plane plane, Size grid) {
        Plane.Bounds cells = plane.bounds();
        return centred(
                plane,
                cells.left().add(cells.width()).doubleValue(),
                cells.top().add(cells.height()).doubleValue(),
                grid);
    }

    /** The same for a size that the file gives. If that is zero or too large, the pattern goes to the grid's corner. */
    static Plane centred(Plane plane, double width, double height, Size grid) {
        if (grid.width() == 0 && grid.height() == 0) {
            return plane;
        }
        boolean fits = width > 0
                && height > 0
                && (width <= grid.width() || grid.width() == 0)
                && (height <= grid.height() || grid.height() == 0);
        return plane.moved(
                BigInteger.valueOf(-(fits ? (long) width : grid.width()) / 2),
                BigInteger.valueOf(-(fits ? (long) height : grid.height()) / 2));
    }

    /** Tells the format by the content, and refuses by name those that are known but not supported. */
    static PatternFormat of(Passage passage, List<String> lines, Consumer<String> notes) {
        String first = lines.get(0).stripLeading();
        if (first.startsWith("[M2]")) {
            return new MacrocellFormat(passage, lines, notes);
        }
        if (first.startsWith("#MCell")) {
            return new McellFormat(passage, lines);
        }
        if (first.startsWith("3D version") || first.equals("3D")) {
            throw passage.error(0, "the RLE3 format, for three dimensions, is not supported");
        }
        if (first.startsWith("@RULE")) {
            throw passage.error(0, "this is a rule file, not a pattern");
        }
        if (RleFormat.fits(lines)) {
            return new RleFormat(passage, lines, notes);
        }
        return LifFormat.fits(lines) ? new LifFormat(passage, lines) : new DrawnFormat(passage, lines, notes);
    }
}

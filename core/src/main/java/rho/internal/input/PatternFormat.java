package rho.internal.input;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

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

    /** Reads the cells that are not dead. */
    void draw(PatternCells cells);

    /** Tells the format by the content, and refuses by name those that are known but not supported. */
    static PatternFormat of(Passage passage, Consumer<String> notes) {
        List<String> lines = passage.lines();
        String first = lines.get(0).stripLeading();
        if (first.startsWith("[M2]")) {
            throw passage.error(0, "the macrocell format is not supported: save the pattern as RLE");
        }
        if (first.startsWith("#MCell")) {
            throw passage.error(0, "the MCell format is not supported: save the pattern as RLE");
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

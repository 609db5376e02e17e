package rho.internal.input;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rho.grid.Plane;
import rho.grid.Size;

/**
 * Run-length encoding. The header's width and height need not be accurate. They centre the pattern, and show
 * whether a file without its final {@code !} has been cut short.
 *
 * <pre>
 * #C A glider.
 * x = 3, y = 3, rule = B3/S23
 * bo$2bo$3o!
 * </pre>
 */
final class RleFormat implements PatternFormat {
    private static final Pattern HEADER_START = Pattern.compile("(?i)\\s*x\\s*=");
    private static final Pattern HEADER =
            Pattern.compile("(?i)\\s*x\\s*=\\s*([-+]?\\d+)[\\s,]*y\\s*=\\s*([-+]?\\d+)(?:[\\s,].*)?");

    /** The first word after the key is always the rule's, even if it holds an equals sign, as a padded MAP rule does. */
    private static final Pattern RULE_KEY =
            Pattern.compile("(?i)rules?\\s*=\\s*+((?:[^\\s,].*?)?)[\\s,]*(?:(?<=[\\s,])\\w+\\s*=.*)?$");

    private static final Pattern OTHER_KEYS = Pattern.compile("(?i)(?:[\\s,]*\\w+\\s*=\\s*[^\\s,=]+)*[\\s,]*");

    /** An {@code #r} line names the rule. So does an {@code #R} line that gives no position, remark or link. */
    private static final Pattern RULE_LINE = Pattern.compile(
            "\\s*#(?:r(?:ule\\s*=?)?(?=\\s|MAP|[BbSs]?[\\d/])|R(?=\\s*(?:[BbSs]\\d|MAP\\S{6}|[\\w-]*/)))");

    private static final Pattern GENERATION = Pattern.compile("\\s*#CXRLE.*Gen=([1-9][\\d,]*).*");
    private static final Pattern POSITION = Pattern.compile("\\s*#CXRLE.*Pos=(-?\\d{1,99}),(-?\\d{1,99}).*");
    private static final Pattern BARE_RUNS = Pattern.compile("\\s*(?=.*[b$!])[0-9bo$][0-9bo$\\s]*(?:!.*)?");

    /** These letters could also be the tiles of a drawing, which is taken for runs only if it ends as runs do. */
    private static final Pattern BARE_STATES = Pattern.compile("\\s*(?=.*[$!])[0-9.A-Xp-y$]+!?");

    private final Passage passage;
    private final List<String> lines;
    private final Consumer<String> notes;
    private final int firstRuns;
    private @Nullable NamedRule rule;
    private boolean isOdd;
    private @Nullable MatchResult position;
    private @Nullable MatchResult header;

    static boolean isHeader(String line) {
        return HEADER.matcher(line).matches();
    }

    /** Whether a header or runs come first after the comments. */
    static boolean fits(List<String> lines) {
        int first = afterComments(lines);
        return first < lines.size()
                && (HEADER_START.matcher(lines.get(first)).lookingAt()
                        || BARE_RUNS.matcher(lines.get(first)).matches()
                        || (BARE_STATES.matcher(lines.get(first)).matches()
                                && lines.get(lines.size() - 1).endsWith("!")));
    }

    private static int afterComments(List<String> lines) {
        int line = 0;
        while (line < lines.size() && isCommentOrBlank(lines.get(line))) {
            line++;
        }
        return line;
    }

    static boolean isCommentOrBlank(String line) {
        return line.isBlank() || line.stripLeading().startsWith("#");
    }

    RleFormat(Passage passage, List<String> lines, Consumer<String> notes) {
        this.passage = passage;
        this.lines = lines;
        this.notes = notes;
        int first = afterComments(lines);
        for (int line = 0; line < first; line++) {
            readComment(line);
        }
        boolean hasHeader = HEADER_START.matcher(lines.get(first)).lookingAt();
        if (hasHeader) {
            readHeader(first);
        }
        this.firstRuns = hasHeader ? first + 1 : first;
        // What follows the final ! is no part of the pattern.
        for (int line = firstRuns;
                line < lines.size()
                        && (isCommentOrBlank(lines.get(line))
                                || !lines.get(line).contains("!"));
                line++) {
            readComment(line);
        }
    }

    private void readComment(int line) {
        Matcher ruleLine = RULE_LINE.matcher(lines.get(line));
        Matcher generation = GENERATION.matcher(lines.get(line));
        Matcher place = POSITION.matcher(lines.get(line));
        position = place.matches() ? place : position;
        if (ruleLine.lookingAt()) {
            rule = NamedRule.in(lines, line, ruleLine.end());
        } else if (generation.matches()) {
            isOdd = generation.group(1).matches(".*[13579]");
            notes.accept("the file was saved in the middle of a run; step 0 is the pattern as it stands there");
        }
    }

    private void readHeader(int line) {
        String text = lines.get(line);
        Matcher named = RULE_KEY.matcher(text);
        boolean hasRule = named.find();
        Matcher size = HEADER.matcher(text);
        if (!size.matches()
                || !OTHER_KEYS
                        .matcher(hasRule ? text.substring(0, named.start()) : text)
                        .matches()) {
            throw passage.error(line, 0, "expected a header such as: x = 3, y = 3, rule = B3/S23");
        }
        header = size;
        if (hasRule && !named.group(1).isEmpty()) {
            rule = new NamedRule(named.group(1), line, named.start(1));
        }
    }

    @Override
    public boolean isAtAnOddGeneration() {
        return isOdd;
    }

    @Override
    public Optional<NamedRule> rule() {
        return Optional.ofNullable(rule);
    }

    @Override
    public Plane plane(int[] tiles) {
        return PatternCells.drawn(
                passage,
                tiles,
                cells -> new RleRuns(passage, lines, firstRuns, cells, notes).readAll(side(1), side(2)));
    }

    /** The header's width or height, which may have any number of digits, or 0 if there is no header. */
    private double side(int group) {
        return header == null ? 0 : Double.parseDouble(header.group(group));
    }

    @Override
    public Plane placed(Plane plane, Size grid) {
        if (position != null) {
            return plane.moved(new BigInteger(position.group(1)), new BigInteger(position.group(2)));
        }
        return header == null
                ? PatternFormat.centred(plane, grid)
                : PatternFormat.centred(plane, side(1), side(2), grid);
    }
}

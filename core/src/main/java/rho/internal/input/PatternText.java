package rho.internal.input;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import rho.grid.BirthSurvival;
import rho.grid.Plane;
import rho.grid.Size;
import rho.internal.input.PatternFormat.NamedRule;
import rho.spi.InputException;
import rho.spi.PatternFile;

/** The one {@link PatternFile}. */
final class PatternText implements PatternFile {
    private final Passage passage;
    private final List<String> lines;
    private final PatternFormat format;

    PatternText(Passage passage, Consumer<String> notes) {
        this.passage = passage;
        this.lines = passage.lines();
        this.format = PatternFormat.of(passage, lines, notes);
    }

    @Override
    public Optional<BirthSurvival> rule() {
        return format.rule().map(rule -> {
            try {
                return BirthSurvival.parse(rule.name());
            } catch (IllegalArgumentException e) {
                throw error(rule, "the rule " + rule.name() + " is not supported: " + e.getMessage());
            }
        });
    }

    @Override
    public PatternFile writtenFor(String wanted) {
        NamedRule named = format.rule().orElse(null);
        if (named != null && !standard(named.name()).equalsIgnoreCase(standard(wanted))) {
            throw error(named, "this pattern is for the rule " + named.name() + ", but the puzzle's rule is " + wanted);
        }
        return this;
    }

    private static String standard(String rule) {
        try {
            return BirthSurvival.parse(rule).toString();
        } catch (IllegalArgumentException ofAnotherKind) {
            return rule;
        }
    }

    private InputException error(NamedRule rule, String cause) {
        return passage.error(rule.line(), rule.column(), cause);
    }

    @Override
    public Optional<String> ruleName() {
        return format.rule().map(NamedRule::name);
    }

    @Override
    public InputException ruleError(String cause) {
        return format.rule().map(rule -> error(rule, cause)).orElseGet(() -> new InputException(passage.file(), cause));
    }

    @Override
    public List<String> lines() {
        return lines;
    }

    @Override
    public List<String> linesOf(Path file) {
        return Source.of(file).linesWithComments();
    }

    @Override
    public InputException error(int line, String cause) {
        return passage.error(line, 0, cause);
    }

    @Override
    public boolean isAtAnOddGeneration() {
        return format.isAtAnOddGeneration();
    }

    @Override
    public Plane placed(String tiles, Size grid) {
        return format.placed(format.plane(byState(tiles)), grid);
    }

    @Override
    public Plane plane(String tiles) {
        int[] byState = byState(tiles);
        return format.plane(isStoredInverted() ? new int[] {byState[1], byState[0]} : byState);
    }

    private static int[] byState(String tiles) {
        int[] byState = tiles.codePoints().toArray();
        if (byState.length < 2) {
            throw new IllegalArgumentException(
                    "a pattern needs a tile for dead cells and one for live cells, as in \".#\"");
        }
        return byState;
    }

    /**
     * Under B0 the whole plane comes alive. Golly keeps its background empty by swapping the states wherever that is so: at
     * odd generations, or with S8 at all of them.
     */
    private boolean isStoredInverted() {
        String rule = format.rule().map(named -> standard(named.name())).orElse("");
        return rule.matches("B0\\d*/S\\d*") && (rule.endsWith("8") || format.isAtAnOddGeneration());
    }
}

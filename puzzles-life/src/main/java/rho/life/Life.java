package rho.life;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rho.grid.Grid;
import rho.grid.Plane;
import rho.spi.Input;
import rho.spi.InputException;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.Param;
import rho.spi.PatternFile;
import rho.spi.Spec;

/** A pattern file, under the rule that it names. A step is a generation. */
public final class Life implements Modelled<Plane> {
    private enum Value {
        POPULATION,
        RLE,
        MACROCELL;

        static Value parse(String text) {
            for (Value value : values()) {
                if (value.name().equals(text.strip().toUpperCase(Locale.ROOT))) {
                    return value;
                }
            }
            throw new IllegalArgumentException("expected population, rle or macrocell");
        }
    }

    private static final Param<Optional<String>> RULE =
            Param.optional("rule", String::strip, "a rule such as B36/S23:T40,30, in place of the file's or B3/S23");
    private static final Param<Optional<Path>> RULES =
            Param.file("rules", "a folder with rule files, for those that are not beside the pattern");
    private static final Param<Value> VALUE =
            Param.of("value", "population", Value::parse, "population, or the pattern as rle or macrocell");

    private @Nullable Rule parsed;
    private Value value = Value.POPULATION;

    /** Makes the puzzle, as {@code ServiceLoader} does. */
    public Life() {}

    @Override
    public Plane parse(Input input) {
        PatternFile file = input.pattern();
        value = input.get(VALUE);
        Rule rule = ruleFor(input, file);
        parsed = rule;
        // Where empty space flashes, Golly stores an odd generation with its two states swapped.
        boolean isSwapped = rule.emptySpaceFlashes() && file.isAtAnOddGeneration();
        Plane pattern = file.placed(
                isSwapped ? StateTiles.SWAPPED : rule.tiles(), rule.edges().size());
        if (!rule.edges().surround(pattern)) {
            throw file.ruleError("the pattern has cells outside the grid of " + rule.name());
        }
        return pattern;
    }

    private static Rule ruleFor(Input input, PatternFile file) {
        Optional<String> chosen = input.get(RULE);
        String name = chosen.or(file::ruleName).orElse("B3/S23");
        try {
            return Rule.named(name, new RuleFiles(file, input.file(), input.get(RULES)));
        } catch (IllegalArgumentException e) {
            String cause = "the rule " + name + " is not supported: " + e.getMessage();
            throw chosen.isPresent() ? new InputException(cause) : file.ruleError(cause);
        }
    }

    private Rule rule() {
        return Objects.requireNonNull(parsed, "parse comes first");
    }

    @Override
    public Model<Plane> model() {
        return rule().edges().areEndless() ? Model.plane(rule().cells()) : Model.plain(this::stepWithinTheEdges);
    }

    private Plane stepWithinTheEdges(Plane plane) {
        Edges edges = rule().edges();
        return edges.cutOff(rule().cells().step(edges.withFarSides(plane)));
    }

    /** The population is that of the cells that differ from the background, in whatever state. */
    @Override
    public Object value(Plane plane) {
        return switch (value) {
            case POPULATION -> plane.count();
            case RLE -> plane.toRle(rule().tiles(), rule().name()) + rule().ownText("");
            case MACROCELL ->
                plane.toMacrocell(rule().tilesForMacrocell(), rule().name()) + rule().ownText(RuleFiles.COMMENT);
        };
    }

    @Override
    public Optional<Grid> frame(Plane plane) {
        return Optional.of(rule().edges().wholeGrid(plane).orElseGet(plane::frame));
    }

    @Override
    public Map<Character, Integer> colours() {
        return rule().colours();
    }

    @Override
    public void declare(Spec<Plane> spec) {
        spec.about("The population of a pattern in the Game of Life, or under another of Golly's rules");
        spec.input("a pattern: RLE, macrocell, MCell, plaintext (.cells), Life 1.05 or 1.06, or a drawing of . and #");
        spec.param(RULE);
        spec.param(RULES);
        spec.param(VALUE);
        spec.example("gun", GOSPER_GUN).value(30, 41).value(1_000_000_000, 166_666_713);
        spec.example("glider", "bo$2bo$3o!").value(4, 5);
    }

    /** Bill Gosper's gun, which makes a glider of five cells every 30 steps. */
    private static final String GOSPER_GUN = """
            x = 36, y = 9, rule = B3/S23
            24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4b
            obo$10bo5bo7bo$11bo3bo$12b2o!
            """;
}

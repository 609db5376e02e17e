package rho.life;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import rho.grid.CellRule;
import rho.grid.Grid;
import rho.grid.Size;

/**
 * All that the name of a rule stands for, as in {@code B36/S23:T40,30}.
 *
 * @param tiles one for each state
 * @param emptySpaceFlashes whether it comes alive at one step and dies at the next
 * @param namesItsStates whether it is from a rule file, or its name says how many states it has
 * @param ownLines the rule file that stood in the pattern's own text, if any
 */
record Rule(
        String name,
        String tiles,
        CellRule cells,
        boolean emptySpaceFlashes,
        boolean namesItsStates,
        Edges edges,
        Map<Character, Integer> colours,
        List<String> ownLines) {

    /** A rule file comes first, since its name may also read as a notation. Throws IllegalArgumentException with the cause. */
    static Rule named(String typed, RuleFiles files) {
        String name = typed.replace(" ", "");
        int colon = name.indexOf(':');
        String base = colon < 0 ? name : name.substring(0, colon);
        Edges edges = colon < 0 ? Edges.NONE : Edges.parse(name.substring(colon + 1));
        Optional<Transitions> fromFile = files.read(base);
        Transitions transitions = fromFile.or(() -> Notation.parse(base)).orElseThrow(() -> files.whyNotFound(base));
        String tiles = StateTiles.first(transitions.states());
        CellRule cells = transitions.cells();
        boolean flashes =
                cells.step(Grid.of(new Size(1, 1), '.', (x, y) -> '.')).count() > 0;
        if (flashes && (fromFile.isPresent() || tiles.length() > 2)) {
            throw new IllegalArgumentException("empty space may come alive only under B0, with two states");
        }
        Optional<RuleFile> own = files.atTheEnd(base);
        return new Rule(
                name,
                tiles,
                cells,
                flashes,
                fromFile.isPresent() || Notation.namesItsStates(base),
                edges,
                flashes ? Map.of() : RuleColours.of(transitions, files.colours(base)),
                own.map(RuleFile::text).orElse(List.of()));
    }

    /** Golly reads such a rule's macrocell files only in the form for many states, even if it has two. */
    String tilesForMacrocell() {
        return namesItsStates && !emptySpaceFlashes ? StateTiles.first(Math.max(3, tiles.length())) : tiles;
    }

    /** What a saved pattern takes along. Each line comes after a line feed and a prefix. */
    String ownText(String prefix) {
        return ownLines.stream().map(line -> "\n" + prefix + line).collect(joining());
    }
}

package rho.life;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import rho.life.RuleTable.Row;

/**
 * Reads the section {@code @TABLE} of a rule file. A transition has the state of a cell, those of its neighbours, and its
 * next state. A variable stands for any of its states, but for the same one wherever it recurs in a line.
 *
 * <pre>
 * n_states:4
 * neighborhood:vonNeumann
 * symmetries:rotate4
 * var a={2,3}
 * 1,a,0,0,0,a
 * </pre>
 */
final class TableReader {
    private static final List<String> SETTINGS = List.of("n_states", "neighborhood", "symmetries");

    /** The limit on rows, once variables and symmetries are written out. At 256 states they take 300 MB. */
    private static final int MOST_ROWS = 1_000_000;

    private final int states;
    private final Neighbourhood around;
    private final Symmetry symmetry;

    private final Map<String, List<Integer>> variables = new HashMap<>();

    private final Map<List<Integer>, BitSet> sets = new HashMap<>();
    private final List<Row> rows = new ArrayList<>();

    private TableReader(RuleLine heading, List<RuleLine> lines) {
        RuleLine line = setting("n_states", heading, lines);
        states = line.number(line.words().get(1), 2, StateTiles.MOST_STATES, "a number of states");
        around = neighbourhood(setting("neighborhood", heading, lines));
        RuleLine symmetries = setting("symmetries", heading, lines);
        String name = symmetries.words().get(1);
        symmetry = Symmetry.named(name.toLowerCase(Locale.ROOT), around)
                .orElseThrow(() -> symmetries.error("the neighborhood " + around.keyword + " has no symmetry " + name));
    }

    static RuleTable read(RuleLine heading, List<RuleLine> lines) {
        TableReader reader = new TableReader(heading, lines);
        for (RuleLine line : lines) {
            List<String> words = line.words();
            if (words.size() > 1 && line.startsWith("var")) {
                reader.define(words.get(1), words.subList(2, words.size()), line);
            } else if (SETTINGS.stream().noneMatch(line::startsWith)) {
                reader.addTransition(words, line);
            }
        }
        return new RuleTable(reader.states, reader.around, reader.rows);
    }

    /** As in Golly, the last line with a setting holds for the whole table. */
    private static RuleLine setting(String name, RuleLine heading, List<RuleLine> lines) {
        return lines.stream()
                .filter(line -> line.startsWith(name) && line.words().size() > 1)
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> heading.error(
                        "a table starts with n_states, neighborhood and symmetries, but " + name + " is missing"));
    }

    private static Neighbourhood neighbourhood(RuleLine line) {
        String name = line.words().get(1);
        return Stream.of(Neighbourhood.values())
                .filter(known -> known.keyword.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> line.error("the neighborhood " + name
                        + " is not supported: expected Moore, vonNeumann, hexagonal or oneDimensional"));
    }

    private void define(String variable, List<String> members, RuleLine line) {
        Set<Integer> all = new LinkedHashSet<>();
        members.forEach(member -> all.addAll(meaning(member, line)));
        if (all.isEmpty() || variable.chars().allMatch(Character::isDigit)) {
            throw line.error("expected a name and some states, as in var a={1,2}");
        }
        variables.put(variable, List.copyOf(all));
    }

    private List<Integer> meaning(String word, RuleLine line) {
        List<Integer> variable = variables.get(word);
        return variable != null ? variable : List.of(line.number(word, 0, states - 1, "a variable, or a state"));
    }

    private void addTransition(List<String> written, RuleLine line) {
        int length = around.neighbours.size() + 2;
        // Single digits may stand without commas.
        boolean isCompact = !written.isEmpty()
                && states <= 10
                && written.get(0).length() >= length
                && written.get(0).chars().limit(length).allMatch(Character::isDigit);
        List<String> words = isCompact ? List.of(written.get(0).split("", length + 1)) : written;
        int brace = line.text().indexOf('{');
        if (brace >= 0
                && !isCompact
                && new RuleLine(line.text().substring(0, brace), line.errors())
                                .words()
                                .size()
                        < length) {
            throw line.error("a set of states needs a name: define it in an earlier line, as in var a={1,2}");
        } else if (words.size() < length) {
            throw line.error("expected " + length + " states or variables, found " + words.size());
        }
        // Golly passes over whatever follows a transition.
        addWithEachValue(words.subList(0, length), line);
    }

    /** Puts each value in for a variable that recurs. Of those, Golly varies the last in the alphabet most slowly. */
    private void addWithEachValue(List<String> words, RuleLine line) {
        for (String word : new TreeSet<>(words).descendingSet()) {
            List<Integer> values = meaning(word, line);
            if (values.size() > 1 && Collections.frequency(words, word) > 1) {
                for (int value : values) {
                    List<String> settled = new ArrayList<>(words);
                    Collections.replaceAll(settled, word, Integer.toString(value));
                    addWithEachValue(settled, line);
                }
                return;
            }
        }
        addRows(words, line);
    }

    private void addRows(List<String> words, RuleLine line) {
        List<Integer> next = meaning(words.get(words.size() - 1), line);
        if (next.size() > 1) {
            throw line.error("the next state is a variable that stands nowhere else in the line");
        }
        List<BitSet> allowed = new ArrayList<>();
        for (String word : words.subList(0, words.size() - 1)) {
            allowed.add(sets.computeIfAbsent(meaning(word, line), TableReader::asSet));
        }
        for (List<BitSet> neighbours : symmetry.images(allowed.subList(1, allowed.size()))) {
            rows.add(new Row(allowed.get(0), neighbours, next.get(0)));
        }
        if (rows.size() > MOST_ROWS) {
            throw line.error(
                    "the table is too large: the limit is 1,000,000 rows, with variables and symmetries written out");
        }
    }

    private static BitSet asSet(List<Integer> states) {
        BitSet set = new BitSet();
        states.forEach(set::set);
        return set;
    }
}

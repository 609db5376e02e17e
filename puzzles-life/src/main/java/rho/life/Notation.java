package rho.life;

import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rho.grid.Vec;

/**
 * The rules whose name says all about them.
 *
 * <pre>
 * B3/S23, S23/B3, 23/3    birth and survival, by counts of live neighbours
 * B2-a/S12                with letters for how those neighbours stand
 * B2/S34H, B2/S013V       with six neighbours, or four
 * 345/2/4, B2/S345/C4     Generations, with four states
 * B36/S23History          with further states that keep a record
 * MAPARYXfhZofugWaH7o...  a bit for each block of cells, in base 64
 * </pre>
 */
final class Notation {
    private static final String COUNTS = "(?:\\d[-ac-eijknqrtwyz\\d]*)?";

    /** Where only one side has its letter, the other is what is left. With no letter, survival comes first. */
    private static final List<String> ORDERS = List.of(
            "b(?<b>COUNTS)(?:/?s|/)(?<s>COUNTS)",
            "s?(?<s>COUNTS)(?:/|/?b)(?<b>COUNTS)",
            "(?<b>COUNTS)/s(?<s>COUNTS)",
            "b(?<b>COUNTS)(?<s>)",
            "(?<b>)s(?<s>COUNTS)");

    private static final String STATES_AND_NEIGHBOURS = "(?:/[cg]?(?<states>\\d{1,9}))?(?<neighbours>[hv]?)";
    private static final Pattern MAP = Pattern.compile(
            "(?i:MAP)([A-Za-z\\d+/]{86}|[A-Za-z\\d+/]{22}|[A-Za-z\\d+/]{6})(?:==)?(?:/(?<states>\\d{1,9}))?");

    /** An underscore may stand for a slash, but a name such as {@code 1_2} is only ever that of a rule file. */
    private static final Pattern DIGITS_AND_UNDERSCORES = Pattern.compile("[\\d_]+");

    private static final Pattern HISTORY = Pattern.compile("(.+)(?i:History)");

    private Notation() {}

    /** Nothing if the name is in none of these notations. Throws IllegalArgumentException if it is wrongly in one. */
    static Optional<Transitions> parse(String name) {
        Matcher history = HISTORY.matcher(name);
        return history.matches()
                ? match(history.group(1)).map(Notation::withHistory)
                : match(name).map(Notation::lifeLike);
    }

    private static LifeLike lifeLike(Matcher rule) {
        return rule.pattern().equals(MAP) ? byMap(rule) : byCounts(rule);
    }

    private static Transitions withHistory(Matcher rule) {
        LifeLike base = lifeLike(rule);
        if (base.states() > 2 || base.showsTheDead()) {
            throw new IllegalArgumentException("only a rule of two states, and without B0, can keep a history");
        }
        return new History(base, neighbourhood(rule));
    }

    private static Neighbourhood neighbourhood(Matcher rule) {
        String letter = !rule.pattern().equals(MAP)
                ? rule.group("neighbours")
                : Map.of(6, "v", 22, "h").getOrDefault(rule.group(1).length(), "");
        return switch (letter) {
            case "h" -> Neighbourhood.HEXAGONAL;
            case "v" -> Neighbourhood.VON_NEUMANN;
            default -> Neighbourhood.MOORE;
        };
    }

    static boolean namesItsStates(String name) {
        return match(name).map(rule -> rule.group("states")).isPresent();
    }

    private static Optional<Matcher> match(String name) {
        if (DIGITS_AND_UNDERSCORES.matcher(name).matches()) {
            return Optional.empty();
        }
        String plain = name.equalsIgnoreCase("Life")
                ? "b3/s23"
                : name.toLowerCase(Locale.ROOT).replace('_', '/');
        for (String order : ORDERS) {
            Matcher rule = Pattern.compile(order.replace("COUNTS", COUNTS) + STATES_AND_NEIGHBOURS)
                    .matcher(plain);
            if (rule.matches()) {
                return Optional.of(rule);
            }
        }
        return Optional.of(MAP.matcher(name)).filter(Matcher::matches);
    }

    private static LifeLike byCounts(Matcher rule) {
        Neighbourhood around = neighbourhood(rule);
        BitSet birth = Arrangements.of(rule.group("b"), around);
        BitSet survival = Arrangements.of(rule.group("s"), around);
        return LifeLike.of(
                block -> ((block & LifeLike.MIDDLE) == 0 ? birth : survival).get(block & ~LifeLike.MIDDLE),
                states(rule.group("states")));
    }

    /**
     * The bit for a block has the index that its cells spell. Golly has the cells of a hexagon in reading order only if a
     * number of states follows.
     */
    private static LifeLike byMap(Matcher map) {
        byte[] bits = Base64.getDecoder().decode(map.group(1));
        List<Vec> cells = Neighbourhood.directions(
                switch (bits.length * Byte.SIZE) {
                    case 1 << 5 -> "N W C E S";
                    case 1 << 7 -> map.group("states") == null ? "S SE W C E NW N" : "NW N W C E S SE";
                    default -> "NW N NE W C E SW S SE";
                });
        return LifeLike.of(
                block -> {
                    int index = 0;
                    for (Vec cell : cells) {
                        index = index << 1 | Integer.signum(block & LifeLike.bit(cell));
                    }
                    return (bits[index / Byte.SIZE] << (index % Byte.SIZE) & 0x80) != 0;
                },
                states(map.group("states")));
    }

    private static int states(@Nullable String digits) {
        int states = digits == null ? 2 : Integer.parseInt(digits);
        if (states < 2 || states > StateTiles.MOST_STATES) {
            throw new IllegalArgumentException("a rule has 2 to 256 states, not " + states);
        }
        return states;
    }
}

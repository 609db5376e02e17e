package rho.grid;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A rule as pattern files write it, such as {@code B36/S23}: two sets of counts of a cell's live neighbours.
 *
 * @param birth the counts, from 0 to 8, with which a dead cell comes alive
 * @param survival the counts with which a live cell stays alive
 */
public record BirthSurvival(Set<Integer> birth, Set<Integer> survival) {
    private static final Pattern BIRTH_FIRST = Pattern.compile("B([0-8]*)(?:(?:[/_]?S|/)([0-8]*))?");
    private static final Pattern SURVIVAL_NAMED = Pattern.compile("(?:([0-8]*)/)?S([0-8]*)");
    private static final Pattern SURVIVAL_FIRST = Pattern.compile("S?([0-8]*)(?:/|[/_]?B)([0-8]*)");

    /** Copies the sets, and refuses a count that is not from 0 to 8. */
    public BirthSurvival {
        birth = Set.copyOf(birth);
        survival = Set.copyOf(survival);
        if (digits(birth).length() != birth.size() || digits(survival).length() != survival.size()) {
            throw new IllegalArgumentException("a cell has 0 to 8 neighbours, not " + birth + " and " + survival);
        }
    }

    /**
     * Reads {@code B3/S23}, {@code S23/B3}, the older {@code 23/3} or the name {@code Life}, in any letter case. Where
     * only one side has its letter, as in {@code B3/23} or {@code S23}, the other is what is left.
     *
     * @throws IllegalArgumentException if the text is anything else
     */
    public static BirthSurvival parse(String text) {
        String upper = text.replace(" ", "").toUpperCase(Locale.ROOT);
        for (Pattern form : List.of(BIRTH_FIRST, SURVIVAL_NAMED)) {
            Matcher birthFirst = form.matcher(upper.equals("LIFE") ? "B3/S23" : upper);
            if (birthFirst.matches()) {
                return new BirthSurvival(
                        counts(Objects.toString(birthFirst.group(1), "")),
                        counts(Objects.toString(birthFirst.group(2), "")));
            }
        }
        Matcher survivalFirst = SURVIVAL_FIRST.matcher(upper);
        if (survivalFirst.matches()) {
            return new BirthSurvival(counts(survivalFirst.group(2)), counts(survivalFirst.group(1)));
        }
        throw new IllegalArgumentException("expected counts of neighbours for birth and survival, such as B3/S23"
                + (text.contains(":") ? ", and no bounded grid after a colon" : ""));
    }

    private static Set<Integer> counts(String digits) {
        Set<Integer> counts = new HashSet<>();
        for (int i = 0; i < digits.length(); i++) {
            counts.add(digits.charAt(i) - '0');
        }
        return counts;
    }

    private static String digits(Set<Integer> counts) {
        StringBuilder digits = new StringBuilder();
        for (int count = 0; count <= 8; count++) {
            digits.append(counts.contains(count) ? String.valueOf(count) : "");
        }
        return digits.toString();
    }

    /** Returns the rule as in {@code B3/S23}. */
    @Override
    public String toString() {
        return "B" + digits(birth) + "/S" + digits(survival);
    }
}

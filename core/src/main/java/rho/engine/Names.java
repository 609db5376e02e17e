package rho.engine;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Words the error for a name that is not known. */
final class Names {
    private Names() {}

    static String unknown(String kind, String name, Collection<String> known) {
        String typed = name.toLowerCase(Locale.ROOT);
        String advice = known.stream()
                .min(Comparator.comparingInt(candidate -> distance(typed, candidate)))
                .filter(nearest -> distance(typed, nearest) <= Math.max(2, nearest.length() / 3))
                .map(nearest -> "did you mean '" + nearest + "'?")
                .orElse(known.isEmpty() ? "there are none" : "choose from " + String.join(", ", known));
        return "no " + kind + " is named '" + name + "': " + advice;
    }

    /** The fewest insertions, deletions and replacements that turn one word into the other. */
    private static int distance(String from, String to) {
        int[] row = new int[to.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[to.length()];
    }
}

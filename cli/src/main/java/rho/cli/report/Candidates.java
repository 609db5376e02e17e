package rho.cli.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import rho.spi.Search;

/** Words the best frames of a search for a picture. */
public final class Candidates {
    private Candidates() {}

    public static List<String> lines(Search search) {
        return search.candidates().stream()
                .map(candidate -> "  step " + candidate.step() + ": score " + score(candidate)
                        + (search.hits().contains(candidate) ? " (hit)" : ""))
                .toList();
    }

    static String score(Search.Hit hit) {
        return BigDecimal.valueOf(hit.score())
                .round(new MathContext(6))
                .stripTrailingZeros()
                .toPlainString();
    }
}

package rho.internal.guess;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import rho.spi.Explanation;
import rho.spi.Formula;

/** What a formula says of itself. */
final class Said implements Explanation {
    final List<String> lines = new ArrayList<>();
    private final Set<String> figures = new HashSet<>();

    static Said by(Formula formula) {
        Said said = new Said();
        formula.explain(said);
        return said;
    }

    /** Whether each value is a weighted sum of earlier ones, as it is under a recurrence or a polynomial. */
    boolean isLinear() {
        return figures.contains("order") || figures.contains("degree");
    }

    /** Whether its laps may each add something else. */
    boolean isAPolynomial() {
        return figures.contains("degree") && !figures.contains("gain");
    }

    @Override
    public Explanation line(String line) {
        lines.add(line);
        return this;
    }

    @Override
    public Explanation figure(String name, BigInteger number) {
        figures.add(name);
        return this;
    }
}

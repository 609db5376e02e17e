package rho.cli.command;

import java.math.BigInteger;
import java.util.Optional;
import rho.engine.Simulation;
import rho.spi.Steps;

/** One {@code --steps}: {@code N}, {@code A..B}, {@code A..end} or {@code end}. A step that is missing is the run's end. */
record AskedSteps(Optional<BigInteger> first, Optional<BigInteger> last) {
    private static final String END = "end";
    private static final String TO_END = ".." + END;

    static AskedSteps parse(String text) {
        String word = text.strip().replaceFirst("(?i)end$", END);
        if (word.equals(END)) {
            return new AskedSteps(Optional.empty(), Optional.empty());
        }
        if (word.endsWith(TO_END)) {
            BigInteger first = Steps.parse(word.substring(0, word.length() - TO_END.length()));
            return new AskedSteps(Optional.of(first), Optional.empty());
        }
        return of(Steps.parseRange(text));
    }

    static AskedSteps of(Steps range) {
        return new AskedSteps(Optional.of(range.first()), Optional.of(range.last()));
    }

    boolean isEndAlone() {
        return first.isEmpty();
    }

    /** The shortest range that this may turn out to be, for what can be refused before the run. */
    Steps shortest() {
        BigInteger from = first.orElse(BigInteger.ZERO);
        return new Steps(from, last.orElse(from));
    }

    /** Looks for the run's end, if that is needed. */
    Steps in(Simulation simulation) {
        BigInteger to = last.orElseGet(() -> simulation.end().step().orElseThrow());
        return new Steps(first.orElse(to), to);
    }
}

package rho.internal.picture;

import java.math.BigInteger;
import java.util.Comparator;

/** A step, and the score of its frame. */
public record Scored(BigInteger step, double score) {
    /** The highest score first, and of equal ones the earliest. */
    static final Comparator<Scored> BEST_FIRST =
            (a, b) -> a.score == b.score ? a.step.compareTo(b.step) : Double.compare(b.score, a.score);

    static final Comparator<Scored> EARLIEST_FIRST = (a, b) -> a.step.compareTo(b.step);
}

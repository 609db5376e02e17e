package rho.spi;

import java.util.Locale;

/** How an answer is known, from the strongest to the weakest. */
public enum Evidence {
    /** Every step up to the one asked for was run. */
    SIMULATED,
    /** It follows from a recurrence that was checked by exact comparison, or from a closed form. */
    PROVED,
    /** A pattern held for as long as it was watched, or a score stood out. There is no proof. */
    OBSERVED;

    /** Returns the evidence for what rests on both this and the other. */
    public Evidence and(Evidence other) {
        return compareTo(other) >= 0 ? this : other;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

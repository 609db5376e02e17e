package rho.internal.cycle;

/**
 * How far a run compares its author's word with plain steps: a jump, a skip, a window's depths, and that a transient
 * field affects no result. It is as far as some milliseconds reach.
 */
public enum Claims {
    TESTED(1 << 20),
    /** For a puzzle that ships with rho, whose tests do this, and for all but the first runs of a question. */
    TAKEN(0);

    /** So many steps cost next to nothing. They are walked wherever a shortcut would be less than a proof. */
    public static final int FEW_STEPS = 10_000;

    private final long work;

    Claims(long work) {
        this.work = work;
    }

    /** A puzzle that ships with rho has a package of its own name there, as in {@code rho.slide.Slide}. */
    public static Claims of(Class<?> puzzle) {
        String name = puzzle.getSimpleName();
        return puzzle.getName().equalsIgnoreCase("rho." + name + "." + name) ? TAKEN : TESTED;
    }

    public Budget budget() {
        return new Budget(work, work / FEW_STEPS);
    }
}

package rho.internal.cycle;

/**
 * How closely the runs from other states are watched for a loop. A question may start millions, and to keep and look up
 * every step costs far more than a quick rule does. So each goes by the length of those before it: it keeps few states if
 * those were long, and hardly any if none of them had a loop. That changes when a loop is seen, never which.
 *
 * <p>Threads that share one may lose each other's notes, which costs only time.
 */
public final class RunLengths {
    private static final int WIDEST_SPACING = 1024;

    /** So many states are kept of a typical run, once a loop has been seen. */
    private static final int KEPT = 32;

    /** A running mean, in which each new run counts for one part in this many. */
    private static final int MEMORY = 8;

    private double typicalLength;
    private boolean hasSeenALoop;

    /** Counts a run that has ended after so many steps. */
    public void note(long length) {
        typicalLength += (length - typicalLength) / MEMORY;
    }

    public void noteALoop() {
        hasSeenALoop = true;
    }

    /** How many steps a question tests before it first looks for the loop. */
    public long firstLook() {
        return spacing() == 1 ? 1 : 4L * spacing();
    }

    /** How far apart the first kept states of a new run are. */
    int spacing() {
        double wanted = hasSeenALoop ? typicalLength / KEPT : typicalLength;
        return Integer.highestOneBit((int) Math.max(1, Math.min(WIDEST_SPACING, wanted)));
    }
}

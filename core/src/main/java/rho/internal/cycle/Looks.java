package rho.internal.cycle;

import rho.internal.purity.Transcript;

/**
 * At which steps a {@link ContentSearch} looks, so that looking stays a small share of the work.
 *
 * <p>It remembers one step in s. Of any s steps in a row that are a lap into the loop, one is then like a remembered
 * step. So it is enough to look at a stretch of s steps now and then. The spacing s grows with the square root of the
 * step, and is wider where a look costs much and a step little.
 */
final class Looks {
    /** So many values are read whatever time they take, so that small runs always go the same way. */
    private static final long FREE_VALUES = 1 << 15;

    /** The same for one of many runs from other states. */
    private static final long FEW_FREE_VALUES = 1 << 10;

    /** A transcript takes less than a quarter of so many bytes for each value. */
    private static final int HEAP_PER_VALUE = 512;

    /** One more value may be read for so many nanoseconds of the run, which is ten to forty times what it takes. */
    private static final long NANOS_PER_VALUE = 1000;

    /** However small a state is, a look takes as long as reading so many values. The free ones are not charged for that. */
    private static final long VALUES_IN_A_LOOK = 20;

    /** Up to this step, the spacing is 1. */
    private static final long CLOSE = 2048;

    /** No more steps than this are remembered while the walk doubles. */
    private static final long MOST_REMEMBERED = 1 << 16;

    /** Between two stretches, the walk grows by one part in this many. */
    private static final int GROWTH = 8;

    private final Clock clock;
    private final long started;
    private final long free;
    private long spent;
    private long spentOnWholeStates;
    private long leastWholeState;
    private long spacing = 1;
    private long stretchStart;
    private long stretchEnd;

    Looks(Clock clock, boolean isOnlyRun) {
        this.free = isOnlyRun ? FREE_VALUES : FEW_FREE_VALUES;
        this.clock = clock;
        this.started = clock.now();
    }

    /** Counts values that have been read. */
    void spend(long values) {
        spent += costOf(values);
    }

    private long costOf(long values) {
        return spent < free ? values : Math.max(values, VALUES_IN_A_LOOK);
    }

    private long allowed() {
        return free + (clock.now() - started) / NANOS_PER_VALUE;
    }

    /** How many values of a state may be written out now, or 0 if that is known to be too few. */
    int roomForAWholeState() {
        long room = Math.min(
                allowed() - spentOnWholeStates,
                Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / HEAP_PER_VALUE));
        return room > leastWholeState ? (int) room : 0;
    }

    void spendOnAWholeState(Transcript attempt) {
        spentOnWholeStates += attempt.size();
        leastWholeState = attempt.isWhole() ? attempt.size() : 2 * attempt.size();
    }

    /** Whether to remember a step for good, and not just for its stretch. */
    boolean remembers(long step) {
        return step % spacing == 0;
    }

    /** Whether a stretch is under way. */
    boolean isInStretch(long step) {
        return step < stretchEnd;
    }

    /** The step to look at next, where a look reads so many values. */
    long after(long step, long values) {
        if (step >= stretchStart) {
            long cost = costOf(values);
            long allowed = allowed();
            long affordable = Math.max(1, allowed / 2 / cost);
            long wanted = step < CLOSE ? 1 : Math.max((long) Math.sqrt((double) step / 2), step / MOST_REMEMBERED);
            spacing = Long.highestOneBit(Math.max(wanted, 1 + step / affordable));
            stretchEnd = step + Math.min(spacing, Math.max(1, (allowed - spent) / cost));
            stretchStart = Math.max(stretchEnd, step + step / GROWTH);
        }
        return isInStretch(step) ? step + 1 : Math.min(stretchStart, (step | (spacing - 1)) + 1);
    }
}

package rho.machine;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The loops that one instruction closes by jumping back, and when it is next worth trying them. */
final class BackwardJump {
    /** A loop with branches has several ways round. */
    private static final int MOST_LOOPS = 8;

    /** After a failure, the wait doubles up to this many jumps. So a loop that cannot be skipped costs next to nothing. */
    private static final int LONGEST_WAIT = 1 << 16;

    /** The usual lap earns one for each lap that goes its way, up to the most, and pays more for each that does not. */
    private static final int MOST_CREDIT = 32;

    private static final int COST_OF_A_MISS = 4;

    /** The one that was found last comes first. */
    LoopCode[] loops = {};

    /** The way that the latest lap went, if that is not linear. It is dropped once laps often go another way. */
    @Nullable
    LoopCode usualLap;

    private int credit;
    private int wait;
    private int nextWait;
    private int failuresToTrace = 1;
    private int failuresBetweenTraces = 1;

    /** A new loop is tried without a wait. If that fails, tracing again at once would trace every lap. */
    private boolean hasUntriedLoop;

    /** Counts a jump, and tells whether to try to skip at this one. */
    boolean isDue() {
        return wait == 0 || --wait == 0;
    }

    void succeeded() {
        nextWait = 0;
        hasUntriedLoop = false;
    }

    /** Notes that no loop fits, and tells whether to trace this lap for a new one. That takes as long as many laps. */
    boolean failed() {
        wait = nextWait;
        nextWait = Math.min(2 * nextWait + 1, LONGEST_WAIT);
        failuresToTrace -= Math.max(1, wait);
        if (failuresToTrace > 0 || hasUntriedLoop) {
            hasUntriedLoop = false;
            return false;
        }
        failuresBetweenTraces = Math.min(2 * failuresBetweenTraces, LONGEST_WAIT);
        failuresToTrace = failuresBetweenTraces;
        return true;
    }

    /** A line has been rewritten. The waits stay, or a program that rewrites in every lap would be traced in every lap. */
    void forgetLoops() {
        loops = new LoopCode[0];
        usualLap = null;
    }

    void setUsualLap(LoopCode lap) {
        usualLap = lap;
        credit = MOST_CREDIT;
    }

    void noteLap(boolean wentTheUsualWay) {
        credit = wentTheUsualWay ? Math.min(credit + 1, MOST_CREDIT) : credit - COST_OF_A_MISS;
        if (credit < 0) {
            usualLap = null;
        }
    }

    void add(LoopCode loop) {
        loops = Stream.concat(Stream.of(loop), Stream.of(loops))
                .limit(MOST_LOOPS)
                .toArray(LoopCode[]::new);
        usualLap = null;
        wait = 0;
        hasUntriedLoop = true;
    }
}

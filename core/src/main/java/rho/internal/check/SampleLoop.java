package rho.internal.check;

import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Clock;
import rho.spi.Moment;

/** A run with a known tail and period, for a cycle detector to walk. */
final class SampleLoop {
    /** Far more steps than any detector needs for a loop of a few thousand. */
    static final int MOST_STEPS = 2_000_000;

    /** Ends the walk of a detector that has had its steps. */
    static final class OutOfSteps extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final int tail;
    private final int period;
    private final boolean hashesCollide;
    private final Clock clock;
    private long reached;

    SampleLoop(int tail, int period, boolean hashesCollide, Clock clock) {
        this.tail = tail;
        this.period = period;
        this.hashesCollide = hashesCollide;
        this.clock = clock;
    }

    Moment start() {
        return new Step(0);
    }

    /** The furthest step that was walked to. */
    long reached() {
        return reached;
    }

    boolean repeats(long from, long after) {
        return from >= tail && after % period == 0;
    }

    @Override
    public String toString() {
        return "a run with a tail of " + tail + " and a period of " + period
                + (hashesCollide ? ", where unequal states have equal hashes" : "");
    }

    private final class Step implements Moment {
        private final long step;

        Step(long step) {
            this.step = step;
        }

        private int state() {
            return (int) (step < tail ? step : tail + (step - tail) % period);
        }

        @Override
        public long step() {
            return step;
        }

        @Override
        public Moment next() {
            clock.tick();
            if (step >= MOST_STEPS) {
                throw new OutOfSteps();
            }
            reached = Math.max(reached, step + 1);
            return new Step(step + 1);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Step that && state() == that.state();
        }

        @Override
        public int hashCode() {
            return hashesCollide ? state() % 2 : state();
        }
    }
}

package rho.internal.cycle;

import rho.internal.purity.Contents;

/**
 * An allowance of work that is the same on any machine. A step costs as much as its state has values, so that a state
 * that is large, or that explodes, gets few steps.
 */
public final class Budget {
    private final long leastCost;
    private long left;
    private long cost = 1;
    private long steps;
    private long nextWeighing;

    public Budget(long values) {
        this(values, 1);
    }

    /** A step counts as so many values at least, however small the state. */
    Budget(long values, long leastCost) {
        this.left = values;
        this.leastCost = leastCost;
    }

    /** Pays for a step from a state, and returns false if that is more than is left. */
    public boolean allowsStep(Object state) {
        if (steps >= nextWeighing) {
            cost = Math.max(leastCost, Contents.size(state));
            nextWeighing = steps + 1 + steps / 8;
        }
        steps++;
        left -= cost;
        return left >= 0;
    }

    /** Pays for the next stretch of a walk, and returns the step at which that ends. */
    public long nextStretch(Walk<?> walk) {
        long each = Contents.size(walk.at(steps));
        long count = Math.min(1 + steps / 4, 1 + left / each);
        steps += count;
        left -= count * each;
        return steps;
    }

    public boolean isSpent() {
        return left <= 0;
    }
}

package rho.internal.cycle;

import rho.internal.purity.Equality;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Snapshot;
import rho.internal.purity.StartOver;

/**
 * Sees now and then that the states of a run are still values: that none has a part which is compared by identity, and
 * that the last one it looked at has not changed in some way that its hash leaves out.
 */
public final class SpotChecks {
    private static final int CLOSELY_WATCHED = 16;

    /** So many values are read in any run, and one more for so many steps. */
    private static final long FREE_VALUES = 1 << 15;

    private static final int STEPS_PER_VALUE = 64;

    private final HiddenState hidden;
    private final boolean isOn;
    private Snapshot last = new Snapshot();
    private long spent;
    private long uses;

    public SpotChecks(HiddenState hidden, boolean isOn) {
        this.hidden = hidden;
        this.isOn = isOn;
        this.spent = hidden.firstSize();
    }

    void kept(Node<?> node) {
        if (isOn && Long.bitCount(node.step()) == 1) {
            hidden.glance(node.step());
            check(node);
        }
    }

    void used(Node<?> node) {
        if (isOn && (++uses <= CLOSELY_WATCHED || Long.bitCount(uses) == 1)) {
            check(node);
        }
    }

    private void check(Node<?> node) {
        if (spent <= FREE_VALUES + node.step() / STEPS_PER_VALUE) {
            Object key = node.key();
            if (last.hasChanged() || Equality.identityPart(key).isPresent()) {
                throw StartOver.notAValue();
            }
            node.seal();
            last = Snapshot.ofState(key);
            spent += last.size();
        }
    }
}

package rho.internal.cycle;

import rho.internal.purity.Equality;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Snapshot;
import rho.internal.purity.StartOver;
import rho.spi.Lap;

/** Equal states prove a loop only if the rule is a function of the state. This looks for signs that it is not. */
public final class StepAudit {
    /** It steps on while that costs no more than looking at this many values. */
    private static final int WORK = 4096;

    private StepAudit() {}

    /** Returns the lap, if it passes. */
    public static <T> Lap passed(Trail<T> trail, Lap lap, RunContext context) {
        HiddenState hidden = context.hidden();
        T element = steppedAgain(trail, lap.start(), hidden);
        for (long i = 1; i < lap.period() && i * hidden.size() < WORK && hidden.isSampling(); i++) {
            element = trail.stepped(element, 1);
            hidden.sample();
        }
        if (hidden.hasLateStatics()) {
            // They were first seen within the lap, so it takes another to see whether they change.
            for (long i = 0; i < lap.period(); i++) {
                context.clock().tick();
                element = trail.stepped(element, 1);
            }
            hidden.look();
        }
        return lap;
    }

    /** Takes a step twice more, and returns the element after it. */
    private static <T> T steppedAgain(Trail<T> trail, long step, HiddenState hidden) {
        Node<T> start = trail.node(step);
        Node<T> next = trail.node(step + 1);
        if (Equality.identityPart(start.key()).isPresent()) {
            throw StartOver.notAValue();
        }
        Snapshot before = Snapshot.ofState(start.key());
        hidden.sample();
        for (int again = 0; again < 2; again++) {
            Node<T> repeated = start.at(next.step(), trail.stepped(start.element(), 1));
            start.checkSeal();
            hidden.sample();
            if (before.hasChanged()) {
                throw StartOver.notAValue();
            }
            if (!repeated.equals(next)) {
                throw hidden.notDeterministic(step);
            }
        }
        return next.element();
    }
}

package rho.internal.model.live;

import java.util.HashMap;
import java.util.Map;
import rho.internal.cycle.Claims;
import rho.internal.cycle.RunContext;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Keeper;
import rho.internal.purity.Transcript;

/**
 * Remembers how a few steps looked when they were first reached. If they look otherwise after going back, then something
 * that cannot be put back, such as a static, affects the rules.
 */
final class Landmarks<S> implements LiveWalk.Watcher<S> {
    private static final int WIDTH = 256;

    private final HiddenState hidden;
    private final Keeper keeper;
    private final boolean isOn;
    private final Map<Long, Transcript> seen = new HashMap<>();

    Landmarks(RunContext context) {
        this.hidden = context.hidden();
        this.keeper = context.keeper();
        this.isOn = context.claims() == Claims.TESTED && hidden.canChange();
    }

    /** They are step 0 and the powers of two. */
    @Override
    public long next(long step) {
        return !isOn ? Long.MAX_VALUE : step <= 1 ? step : Long.highestOneBit(step - 1) << 1;
    }

    @Override
    public void look(long step, S state) {
        hidden.glance(step);
        Transcript now = Transcript.excerpt(keeper.withFields(state), hidden::isPuzzle, WIDTH);
        if (seen.computeIfAbsent(step, any -> now).contradicts(now)) {
            hidden.look();
            if (hidden.hasChanged()) {
                throw hidden.notDeterministic(step);
            }
        }
    }
}

package rho.internal.model.skipping;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import rho.internal.cycle.Claims;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.model.EngineModel;
import rho.internal.model.PlainModel;
import rho.internal.purity.Keeper;
import rho.internal.purity.Mistakes;
import rho.spi.Problem;
import rho.spi.Shortcut;

/** A step, and a plugin's own shortcut. */
public record SkippingModel<S>(UnaryOperator<S> rule, Shortcut<S> shortcut) implements EngineModel<S> {
    /** The work of the plain steps that skips are compared with, in the run from the input and in a check. */
    private static final long WORK_IN_A_RUN = 1 << 16;

    private static final long WORK_IN_A_CHECK = 1 << 20;

    @Override
    public String name() {
        return "skipping";
    }

    @Override
    public EngineModel<S> live(Keeper keeper) {
        return new SkippingModel<>(state -> rule.apply(keeper.copy(state)), new OnCopies<>(shortcut, keeper));
    }

    private record OnCopies<S>(Shortcut<S> shortcut, Keeper keeper) implements Shortcut<S> {
        @Override
        public Optional<Skip<S>> skip(S state, Request request) {
            return shortcut.skip(keeper.copy(state), request);
        }

        @Override
        public Optional<Shortcut<S>> until(Predicate<? super S> test) {
            return shortcut.until(test).map(stopping -> new OnCopies<>(stopping, keeper));
        }
    }

    @Override
    public S step(S state) {
        return Mistakes.refuseNull(rule.apply(state), "step");
    }

    @Override
    public Orbit<S> orbit(S first, RunContext context) {

        return new SkipOrbit<>(
                PlainModel.orbit(first, rule, context),
                this,
                any -> false,
                context.claims() == Claims.TESTED ? WORK_IN_A_RUN : 0,
                context);
    }

    /** Skips by every short distance and some longer ones, so that each skip is compared with plain steps. */
    @Override
    public Optional<Problem> check(S first, Clock clock) {
        Skips<S> skips = new Skips<>(this, any -> false, WORK_IN_A_CHECK, clock);
        Skips.Stop<S> stop = Skips.Stop.at(first);
        for (long distance = 2; skips.comparesAll(); distance += 1 + distance / 8) {
            BigInteger goal = stop.step().add(BigInteger.valueOf(distance));
            while (stop.step().compareTo(goal) < 0) {
                stop = skips.next(stop, goal.subtract(stop.step()));
            }
        }
        return Optional.empty();
    }
}

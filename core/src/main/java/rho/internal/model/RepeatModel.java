package rho.internal.model;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.UnaryOperator;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.ShortcutOrbit;
import rho.internal.cycle.WithProof;
import rho.internal.purity.Keeper;
import rho.spi.Effect;
import rho.spi.Evidence;
import rho.spi.Problem;

/** One effect at every step. It needs no loop, and one is sought only if someone asks for it. */
public record RepeatModel<V, E extends Effect<V, E>>(E effect, UnaryOperator<V> fresh) implements EngineModel<V> {
    private static final int CHECKED_STEPS = 1000;

    public RepeatModel(E effect) {
        this(effect, load -> load);
    }

    @Override
    public EngineModel<V> live(Keeper keeper) {
        return new RepeatModel<>(effect, keeper::copy);
    }

    @Override
    public V step(V load) {
        return effect.apply(fresh.apply(load));
    }

    @Override
    public String name() {
        return "repeat";
    }

    @Override
    public Optional<Problem> check(V first, Clock clock) {
        E composed = effect;
        V load = step(first);
        Optional<Problem> mistake = Optional.empty();
        for (int step = 1; step < CHECKED_STEPS && mistake.isEmpty(); step++) {
            clock.tick();
            composed = composed.then(effect);
            load = step(load);
            mistake = Powers.compare(composed.apply(fresh.apply(first)), load);
        }
        return mistake;
    }

    @Override
    public Orbit<V> orbit(V first, RunContext context) {
        Powers<V, E> powers = new Powers<>(effect, context);
        return new ShortcutOrbit<>(PlainModel.orbit(first, this::step, context)) {
            @Override
            public WithProof<V> state(BigInteger step) {
                if (Laps.limit(step) <= walk().walked() + 1) {
                    return stepping().state(step);
                }
                return new WithProof<>(
                        powers.apply(walk().at(0), step),
                        ProofNode.of(
                                Argument.POWER,
                                Evidence.PROVED,
                                working -> working.line("every step has the same effect")
                                        .line("that effect was " + Powers.explain(step))));
            }
        };
    }
}

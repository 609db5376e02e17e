package rho.internal.model;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import rho.internal.cycle.Clock;
import rho.internal.cycle.FarStep;
import rho.internal.cycle.Walk;
import rho.internal.cycle.Working;
import rho.internal.purity.Mistake;
import rho.spi.Effect;
import rho.spi.Lap;
import rho.spi.Loaded;
import rho.spi.Moved;

/** The effects of one lap's moves, composed into one. */
public final class ComposedLap<K, V, E extends Effect<V, E>> implements LapEffect<Loaded<K, V>> {
    private final Powers<V, E> powers;
    private final boolean keepsLoad;

    /** The composed effect must take the load at the lap's start to the one at its end. */
    public ComposedLap(Function<K, Moved<K, E>> move, Walk<Loaded<K, V>> walk, Lap lap, Clock clock) {
        Loaded<K, V> start = walk.at(lap.start());
        Moved<K, E> moved = move.apply(start.shape());
        E effect = moved.effect();
        for (long step = 1; step < lap.period(); step++) {
            clock.tick();
            moved = move.apply(moved.shape());
            effect = Mistake.refuseNull(effect.then(moved.effect()), "then");
        }
        V end = walk.at(lap.start() + lap.period()).load();
        Powers.require(effect.apply(start.load()), end);
        this.powers = new Powers<>(effect, clock);
        this.keepsLoad = end.equals(start.load());
    }

    @Override
    public Loaded<K, V> repeat(Loaded<K, V> state, BigInteger laps) {
        return new Loaded<>(state.shape(), powers.apply(state.load(), laps));
    }

    @Override
    public Optional<BigInteger> lapsToReturn(Loaded<K, V> state) {
        return keepsLoad ? Optional.of(BigInteger.ONE) : Optional.empty();
    }

    @Override
    public void explain(Working working) {
        working.line("each lap has the same effect on the load");
    }

    @Override
    public void explain(Working working, FarStep far, Loaded<K, V> near) {
        working.line("so that effect was " + Powers.explain(far.laps()) + " to the load of step "
                + far.lap().start() + ", and " + (far.from() - far.lap().start()) + " more steps were run");
    }
}

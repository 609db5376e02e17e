package rho.internal.model.shape;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import rho.internal.cycle.FarStep;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.internal.model.Powers;
import rho.internal.purity.Equality;
import rho.internal.purity.Keeper;
import rho.internal.purity.Mistakes;
import rho.spi.Effect;
import rho.spi.Explanation;
import rho.spi.Lap;
import rho.spi.Loaded;
import rho.spi.Moved;

/** A shape that repeats, and whose moves each have an effect on a load. */
public record CarryModel<K, V, E extends Effect<V, E>>(Function<K, Moved<K, E>> move)
        implements ShapeModel<Loaded<K, V>> {
    @Override
    public String name() {
        return "carry";
    }

    @Override
    public Loaded<K, V> step(Loaded<K, V> state) {
        Moved<K, E> moved = move.apply(state.shape());
        return new Loaded<>(moved.shape(), moved.effect().apply(state.load()));
    }

    @Override
    public Object shape(Loaded<K, V> state) {
        return state.shape();
    }

    /** The composed effect must take the load at the lap's start to the one at its end. */
    @Override
    public LapEffect<Loaded<K, V>> effectOf(Lap lap, Walk<Loaded<K, V>> walk, RunContext context) {
        Keeper keeper = context.keeper();
        V end = keeper.copy(walk.at(lap.start() + lap.period()).load());
        Loaded<K, V> start = walk.take(lap.start());
        Moved<K, E> moved = move.apply(start.shape());
        E effect = moved.effect();
        for (long step = 1; step < lap.period(); step++) {
            context.clock().tick();
            moved = move.apply(moved.shape());
            effect = Mistakes.refuseNull(effect.then(moved.effect()), "then");
        }
        Powers.require(effect.apply(keeper.copy(start.load())), end);
        return new ComposedLap<>(new Powers<>(effect, context), Equality.agree(end, start.load()));
    }

    /** The effects of one lap's moves, composed into one. */
    private record ComposedLap<K, V>(Powers<V, ?> powers, boolean keepsLoad) implements LapEffect<Loaded<K, V>> {

        @Override
        public Loaded<K, V> repeat(Loaded<K, V> state, BigInteger laps) {
            return new Loaded<>(state.shape(), powers.apply(state.load(), laps));
        }

        @Override
        public Optional<BigInteger> lapsToReturn(Loaded<K, V> state) {
            return keepsLoad ? Optional.of(BigInteger.ONE) : Optional.empty();
        }

        @Override
        public void explain(Explanation working) {
            working.line("each lap has the same effect on the load");
        }

        @Override
        public void explain(Explanation working, FarStep far, Loaded<K, V> near) {
            working.line("so that effect was " + Powers.explain(far.laps()) + " to the load of step "
                    + far.lap().start() + ", and " + (far.from() - far.lap().start()) + " more steps were run");
        }
    }
}

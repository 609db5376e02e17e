package rho.internal.model.shape;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import rho.internal.cycle.FarStep;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.internal.purity.Mistakes;
import rho.spi.Explanation;
import rho.spi.Lap;
import rho.spi.Placed;
import rho.spi.PluginException;
import rho.spi.Shuffle;

/** A shape that repeats, and moves tokens around without looking at them. */
public record ShuffleModel<K, T>(Function<K, Shuffle.Move<K>> rule) implements ShapeModel<Placed<K, T>> {
    @Override
    public String name() {
        return "shuffle";
    }

    @Override
    public Placed<K, T> step(Placed<K, T> state) {
        Shuffle.Move<K> move = rule.apply(state.shape());
        int count = state.tokens().size();
        if (move.from().length != count) {
            throw new PluginException("move places " + move.from().length + " tokens of " + count);
        }

        List<T> tokens = new ArrayList<>(count);
        for (int place : move.from()) {
            if (place < 0 || place >= count) {
                throw new PluginException("move takes from place " + place + ", and there is no such place");
            }

            tokens.add(state.tokens().get(place));
        }
        return new Placed<>(move.shape(), tokens);
    }

    @Override
    public Object shape(Placed<K, T> state) {
        return state.shape();
    }

    /** Composes the moves of one lap. Stepping has already checked their places. */
    @Override
    public LapEffect<Placed<K, T>> effectOf(Lap lap, Walk<Placed<K, T>> walk, RunContext context) {
        K start = walk.take(lap.start()).shape();
        Object before = context.keeper().comparable(start);
        Shuffle.Move<K> move = rule.apply(start);
        int[] from = move.from().clone();
        int[] composed = new int[from.length];
        for (long step = 1; step < lap.period(); step++) {
            context.clock().tick();
            move = rule.apply(move.shape());
            int[] then = move.from();
            Arrays.setAll(composed, place -> from[then[place]]);
            System.arraycopy(composed, 0, from, 0, from.length);
        }
        if (!context.keeper().comparable(move.shape()).equals(before)) {
            throw Mistakes.failure(Mistakes.notDeterministic(lap.start()));
        }
        return new Turn<>(new Rings(from));
    }

    /** The effect of a lap that moves tokens from place to place. */
    private record Turn<K, T>(Rings rings) implements LapEffect<Placed<K, T>> {

        @Override
        public Placed<K, T> repeat(Placed<K, T> state, BigInteger laps) {
            return new Placed<>(state.shape(), rings.turn(state.tokens(), laps));
        }

        @Override
        public Optional<BigInteger> lapsToReturn(Placed<K, T> state) {
            return Optional.of(rings.period(state.tokens()));
        }

        @Override
        public int lapsToSettle() {
            return rings.turnsToSettle();
        }

        @Override
        public void explain(Explanation working) {
            working.line(
                    "each lap moves the tokens in the same way, one place round each of " + rings.count() + " rings");
        }

        @Override
        public void explain(Explanation working, FarStep far, Placed<K, T> near) {
            working.line("so the rings of step " + far.lap().start() + " were turned by " + far.laps() + " places, and "
                    + (far.from() - far.lap().start()) + " more steps were run");
        }
    }
}

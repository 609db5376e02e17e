package rho.internal.model;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import rho.internal.cycle.Clock;
import rho.internal.cycle.FarStep;
import rho.internal.cycle.Working;
import rho.internal.purity.Mistake;
import rho.spi.Lap;
import rho.spi.Placed;
import rho.spi.Shuffle;

/** The effect of a lap that moves tokens from place to place. */
public record Permutation<K, T>(Rings rings) implements LapEffect<Placed<K, T>> {
    /** Composes the moves of one lap. Stepping has already checked that each is a permutation. */
    public static <K, T> Permutation<K, T> of(Shuffle<K, T> puzzle, K start, Lap lap, Clock clock) {
        Shuffle.Move<K> move = puzzle.move(start);
        int[] from = move.from().clone();
        int[] composed = new int[from.length];
        for (long step = 1; step < lap.period(); step++) {
            clock.tick();
            move = puzzle.move(move.shape());
            int[] then = move.from();
            Arrays.setAll(composed, place -> from[then[place]]);
            System.arraycopy(composed, 0, from, 0, from.length);
        }
        if (!move.shape().equals(start)) {
            throw Mistake.notDeterministic(lap.start()).failure();
        }
        return new Permutation<>(new Rings(from));
    }

    @Override
    public Placed<K, T> repeat(Placed<K, T> state, BigInteger laps) {
        return new Placed<>(state.shape(), rings.turn(state.tokens(), laps));
    }

    @Override
    public Optional<BigInteger> lapsToReturn(Placed<K, T> state) {
        return Optional.of(rings.period(state.tokens()));
    }

    @Override
    public void explain(Working working) {
        working.line("each lap moves the tokens in the same way, one place round each of " + rings.count() + " rings");
    }

    @Override
    public void explain(Working working, FarStep far, Placed<K, T> near) {
        working.line("so the rings of step " + far.lap().start() + " were turned by " + far.laps() + " places, and "
                + (far.from() - far.lap().start()) + " more steps were run");
    }
}

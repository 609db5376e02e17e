package rho.internal.orbit;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Faults;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Trail;
import rho.spi.Lap;
import rho.spi.Placed;
import rho.spi.Shuffle;

/** Each lap of the shape permutes the tokens in the same way. */
final class ShuffleOrbit<K, T> extends LoopOrbit<Placed<K, T>> {
    private record Visit<K, T>(Laps.Folded where, Placed<K, T> state) {}

    private final Shuffle<K, T> puzzle;
    private final Clock clock;
    private @Nullable Rings rings;

    /** Ranges and the player ask for one step after another, which should cost one move each. */
    private Optional<Visit<K, T>> latest = Optional.empty();

    ShuffleOrbit(Shuffle<K, T> puzzle, Trail<Placed<K, T>> trail, LapSearch search, Clock clock) {
        super(trail, search);
        this.puzzle = puzzle;
        this.clock = clock;
    }

    @Override
    Placed<K, T> after(Lap lap, Laps.Folded far) {
        Visit<K, T> from = latest.filter(visit ->
                        visit.where().laps().equals(far.laps()) && visit.where().step() <= far.step())
                .orElseGet(() -> lapStart(lap, far.laps()));
        Placed<K, T> state = from.state();
        for (long step = from.where().step(); step < far.step(); step++) {
            clock.tick();
            state = puzzle.step(state);
        }
        latest = Optional.of(new Visit<>(far, state));
        return state;
    }

    private Visit<K, T> lapStart(Lap lap, BigInteger laps) {
        Placed<K, T> start = loop.at(lap.start());
        return new Visit<>(
                new Laps.Folded(lap.start(), laps),
                new Placed<>(start.shape(), rings(lap).turn(start.tokens(), laps)));
    }

    @Override
    BigInteger period(Lap lap) {
        return super.period(lap).multiply(rings(lap).period(loop.at(lap.start()).tokens()));
    }

    private Rings rings(Lap lap) {
        if (rings == null) {
            rings = new Rings(permutation(lap));
        }
        return rings;
    }

    /** Composes the moves of one lap. The trail has already checked that each is a permutation. */
    private int[] permutation(Lap lap) {
        K start = loop.at(lap.start()).shape();
        Shuffle.Move<K> move = puzzle.move(start);
        int[] from = move.from().clone();
        int[] composed = new int[from.length];
        for (long step = 1; step < lap.period(); step++) {
            clock.tick();
            move = puzzle.move(move.shape());
            int[] then = move.from();
            for (int place = 0; place < from.length; place++) {
                composed[place] = from[then[place]];
            }
            System.arraycopy(composed, 0, from, 0, from.length);
        }
        if (!move.shape().equals(start)) {
            throw Faults.notDeterministic(lap.start());
        }
        return from;
    }
}

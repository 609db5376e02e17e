package rho.internal.cycle;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import rho.spi.CycleDetector;
import rho.spi.Lap;

/** Lets a detector propose a lap in the values, and checks that each lap gained the same for as long as it watched. */
public final class ValueSearch<T> implements LapSearch {
    private final Trail<T> trail;
    private final Function<T, BigInteger> value;
    private final Tour<T> tour;
    private final Clock clock;

    public ValueSearch(Trail<T> trail, CycleDetector detector, Function<T, BigInteger> value, Clock clock) {
        this.trail = trail;
        this.value = value;
        this.tour = new Tour<>(trail, detector, value);
        this.clock = clock;
    }

    @Override
    public Optional<Lap> within(long limit) {
        return tour.propose(limit).map(this::checked);
    }

    private Lap checked(Lap lap) {
        List<BigInteger> values = new ArrayList<>();
        for (long step = 0; step <= tour.reached(); step++) {
            values.add(value.apply(trail.at(step).element()));
        }
        if (lap.start() + 2 * lap.period() > tour.reached() || !holds(values, lap)) {
            throw tour.refused(lap, "but the values that it walked do not repeat that way, twice or more");
        }
        Lap shortest = Laps.shortest(lap, shorter -> holds(values, shorter));
        return Laps.earliest(shortest, earlier -> holds(values, earlier));
    }

    private boolean holds(List<BigInteger> values, Lap lap) {
        clock.check();
        int start = Math.toIntExact(lap.start());
        int period = Math.toIntExact(lap.period());
        BigInteger gain = values.get(start + period).subtract(values.get(start));
        for (int step = start; step + period < values.size(); step++) {
            if (!values.get(step).add(gain).equals(values.get(step + period))) {
                return false;
            }
        }
        return true;
    }
}

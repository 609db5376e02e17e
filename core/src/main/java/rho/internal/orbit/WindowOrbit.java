package rho.internal.orbit;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Pile;
import rho.internal.cycle.Pile.Level;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Lap;
import rho.spi.Shifted;

/** A far step of a window has the top rows of a near one, and more height. Without a proof, it is only observed. */
final class WindowOrbit<K> implements Orbit<Shifted<K>> {
    private final Pile<K> pile;
    private final Loop<Level<K>> loop;
    private final BigInteger base;
    private final int visibleRows;
    private final Supplier<Orbit<Shifted<K>>> observe;
    private @Nullable Orbit<Shifted<K>> observed;
    private @Nullable Cycle cycle;

    WindowOrbit(Pile<K> pile, LapSearch search, BigInteger base, int visibleRows, Supplier<Orbit<Shifted<K>>> observe) {
        this.pile = pile;
        this.loop = new Loop<>(pile.trail(), search);
        this.base = base;
        this.visibleRows = visibleRows;
        this.observe = observe;
    }

    @Override
    public Fact<Shifted<K>> state(BigInteger step) {
        Optional<Lap> lap = loop.shortcutTo(step);
        if (lap.isPresent()) {
            return new Fact<>(after(lap.get(), Laps.fold(lap.get(), step)), Evidence.PROVED);
        }
        if (isBeyondProof(step)) {
            return observed().state(step);
        }
        return new Fact<>(raised(Laps.limit(step), BigInteger.ZERO), Evidence.SIMULATED);
    }

    @Override
    public Fact<Object> value(BigInteger step, Function<Shifted<K>, Object> value) {
        boolean unproved = loop.shortcutTo(step).isEmpty() && isBeyondProof(step);
        return unproved ? observed().value(step, value) : state(step).map(value);
    }

    private boolean isBeyondProof(BigInteger step) {
        return Laps.limit(step) > loop.walked() && pile.isSpent();
    }

    /** Rows above the lap's first top are all made by laps, so real laps are run until the visible ones are such. */
    private Shifted<K> after(Lap lap, Laps.Folded far) {
        long firstTop = loop.at(lap.start()).height();
        long gain = gain(lap);
        long near = far.step();
        BigInteger laps = far.laps();
        while (gain > 0 && laps.signum() > 0 && loop.at(near).height() - firstTop < visibleRows) {
            near += lap.period();
            laps = laps.subtract(BigInteger.ONE);
        }
        return raised(near, laps.multiply(BigInteger.valueOf(gain)));
    }

    private Shifted<K> raised(long step, BigInteger rows) {
        Level<K> level = loop.at(step);
        return new Shifted<>(
                level.shape(), base.add(BigInteger.valueOf(level.height())).add(rows));
    }

    private long gain(Lap lap) {
        long before = loop.at(lap.start()).height();
        return loop.at(lap.start() + lap.period()).height() - before;
    }

    @Override
    public Optional<Cycle> cycle(long limit) {
        Optional<Lap> lap = loop.lap(limit);
        if (lap.isEmpty()) {
            return pile.isSpent() ? observed().cycle(limit) : Optional.empty();
        }
        if (cycle == null) {
            cycle = new Cycle(
                    BigInteger.valueOf(pile.earliest(lap.get()).start()),
                    BigInteger.valueOf(lap.get().period()),
                    BigInteger.valueOf(gain(lap.get())),
                    Evidence.PROVED);
        }
        return Optional.of(cycle);
    }

    private Orbit<Shifted<K>> observed() {
        if (observed == null) {
            observed = observe.get();
        }
        return observed;
    }
}

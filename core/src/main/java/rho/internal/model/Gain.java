package rho.internal.model;

import java.math.BigInteger;
import java.util.Optional;
import rho.internal.cycle.FarStep;
import rho.internal.cycle.Walk;
import rho.internal.cycle.Working;
import rho.spi.Lap;
import rho.spi.Shifted;

/** The effect of a lap that adds the same amount to an offset. */
public record Gain<K>(BigInteger gain) implements LapEffect<Shifted<K>> {
    public static <K> Gain<K> of(Walk<Shifted<K>> walk, Lap lap) {
        BigInteger before = walk.at(lap.start()).offset();
        return new Gain<>(walk.at(lap.start() + lap.period()).offset().subtract(before));
    }

    @Override
    public Shifted<K> repeat(Shifted<K> state, BigInteger laps) {
        return new Shifted<>(state.shape(), state.offset().add(laps.multiply(gain)));
    }

    @Override
    public boolean holdsAnywhere() {
        return true;
    }

    @Override
    public Optional<BigInteger> lapsToReturn(Shifted<K> state) {
        return gain.signum() == 0 ? Optional.of(BigInteger.ONE) : Optional.empty();
    }

    @Override
    public void explain(Working working) {
        working.figure("gain", gain).line("each lap adds " + gain + " to the offset");
    }

    @Override
    public void explain(Working working, FarStep far, Shifted<K> near) {
        working.line("step " + far.from() + " was run, and its offset is " + near.offset())
                .line("so the offset is " + near.offset() + " + " + far.laps() + " x " + gain + " = "
                        + repeat(near, far.laps()).offset());
    }
}

package rho.internal.model.shape;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import rho.internal.cycle.FarStep;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.spi.Explanation;
import rho.spi.Lap;
import rho.spi.Shifted;

/** A shape that repeats while an offset grows. */
public record DriftModel<K>(Function<K, Shifted<K>> move) implements ShapeModel<Shifted<K>> {
    @Override
    public String name() {
        return "drift";
    }

    @Override
    public Shifted<K> step(Shifted<K> state) {
        Shifted<K> moved = move.apply(state.shape());
        return new Shifted<>(moved.shape(), state.offset().add(moved.offset()));
    }

    @Override
    public Object shape(Shifted<K> state) {
        return state.shape();
    }

    @Override
    public LapEffect<Shifted<K>> effectOf(Lap lap, Walk<Shifted<K>> walk, RunContext context) {
        return Gain.of(walk, lap);
    }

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
        public void explain(Explanation working) {
            working.figure("gain", gain).line("each lap adds " + gain + " to the offset");
        }

        @Override
        public void explain(Explanation working, FarStep far, Shifted<K> near) {
            working.line("step " + far.from() + " was run, and its offset is " + near.offset())
                    .line("so the offset is " + near.offset() + " + " + far.laps() + " x " + gain + " = "
                            + repeat(near, far.laps()).offset());
        }
    }
}

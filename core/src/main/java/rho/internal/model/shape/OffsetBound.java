package rho.internal.model.shape;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import rho.internal.cycle.Argument;
import rho.internal.cycle.FarStep;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WithProof;
import rho.spi.Evidence;
import rho.spi.Lap;

/**
 * A test that an offset has reached a bound. The engine can then skip whole laps.
 *
 * @param direction 1 if the offset must be at least the bound, and -1 if at most
 */
public record OffsetBound<S>(Function<S, BigInteger> offset, BigInteger bound, int direction) implements Predicate<S> {
    /** How far an offset has yet to go. */
    private BigInteger distance(S state) {
        return toward(bound.subtract(offset.apply(state)));
    }

    /** A change of the offset, as progress toward the bound. */
    private BigInteger toward(BigInteger change) {
        return direction > 0 ? change : change.negate();
    }

    @Override
    public boolean test(S state) {
        return distance(state).signum() <= 0;
    }

    /** The first step that passes a test of this kind, if a proved lap has failed it. */
    @SuppressWarnings("unchecked") // A run is given only tests of its own states.
    public static <S> Optional<WithProof<Optional<BigInteger>>> first(Object test, long failed, Orbit<S> orbit) {
        return test instanceof OffsetBound<?> bound
                ? orbit.loopWithin(failed)
                        .filter(loop -> loop.proof().evidence() == Evidence.PROVED && loop.endsBy(failed))
                        .map(loop -> ((OffsetBound<S>) bound).byLaps(loop, orbit.walk()))
                : Optional.empty();
    }

    /** Each step of the lap needs some number of laps to reach the bound. The offset may rise and fall within a lap. */
    private WithProof<Optional<BigInteger>> byLaps(Loop loop, Walk<S> walk) {
        BigInteger progress = toward(loop.gain());
        if (progress.signum() <= 0) {
            String why = "the offset does not get there in the first lap, and each lap adds " + loop.gain();
            return new WithProof<>(
                    Optional.empty(),
                    ProofNode.of(Argument.FIRST, Evidence.PROVED, working -> working.line(why))
                            .and(loop.proof()));
        }
        Lap lap = new Lap(loop.start().longValueExact(), loop.period().longValueExact());
        FarStep earliest = LongStream.range(lap.start(), lap.start() + lap.period())
                .mapToObj(from -> new FarStep(
                        lap,
                        from,
                        distance(walk.at(from))
                                .add(progress)
                                .subtract(BigInteger.ONE)
                                .divide(progress)))
                .min(Comparator.comparing(FarStep::step))
                .orElseThrow();
        BigInteger near = offset.apply(walk.at(earliest.from()));
        ProofNode proof = ProofNode.of(Argument.FIRST, Evidence.PROVED, working -> {
            working.figure("start", lap.start())
                    .figure("period", lap.period())
                    .figure("gain", loop.gain())
                    .line("of the steps in the lap, " + earliest.from() + " is the first to reach " + bound + ": "
                            + near + " + " + earliest.laps() + " x " + loop.gain() + " = "
                            + near.add(earliest.laps().multiply(loop.gain())));
            earliest.explain(working);
        });
        return new WithProof<>(Optional.of(earliest.step()), proof.and(loop.proof()));
    }
}

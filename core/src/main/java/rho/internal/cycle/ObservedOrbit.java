package rho.internal.cycle;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import rho.internal.purity.Mistake;
import rho.spi.CycleDetector;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.Lap;
import rho.spi.NoAnswerException;
import rho.spi.Remedy;

/** A run of which only the values were seen to follow a pattern. It knows no state beyond the steps that it walked. */
public final class ObservedOrbit<S> extends LapOrbit<S> {
    /** Where a pattern has broken, a step up to this one is still walked to. */
    private static final long LONGEST_WALK = 1L << 27;

    private final FitSearch search;

    public ObservedOrbit(Walk<S> walk, Function<S, Object> value, CycleDetector detector, Searches searches) {
        this(walk, new FitSearch(walk.map(state -> whole(value.apply(state), detector)), detector, searches));
    }

    private ObservedOrbit(Walk<S> walk, FitSearch search) {
        super(walk, search);
        this.search = search;
    }

    private static BigInteger whole(Object value, CycleDetector detector) {
        return WholeNumbers.of(Mistake.refuseNull(value, "value"))
                .orElseThrow(
                        () -> new InputException(
                                "the detector " + detector.name() + " watches whole numbers, and"
                                        + " this puzzle's value is not one: choose a detector that compares states, such as hash or brent"));
    }

    @Override
    public Known<S> state(BigInteger step) {
        recheck();
        if (lapTo(step).isPresent()) {
            throw new NoAnswerException("only the value was seen to repeat, so there is no state or frame beyond step "
                    + walk().walked() + ": ask for the value, or for an earlier step");
        }
        refuseBrokenPattern(Laps.limit(step));
        return super.state(step);
    }

    @Override
    public Known<Object> value(BigInteger step, Function<S, Object> value) {
        recheck();
        Optional<Lap> lap = lapTo(step);
        if (lap.isEmpty()) {
            return state(step).map(value);
        }
        FarStep far = FarStep.of(lap.get(), step);
        Fit fit = search.fit();
        BigInteger number = fit.after(far.from(), far.laps());
        Object own = value.apply(walk().at(walk().walked()));
        return new Known<>(WholeNumbers.like(own, number), observation(working -> {
            far.explain(working);
            BigInteger[] differences = fit.differences(far.from());
            StringBuilder sum = new StringBuilder(differences[0] + " + " + far.laps() + " x " + differences[1]);
            for (int order = 2; order <= fit.degree(); order++) {
                sum.append(" + (" + far.laps() + " choose " + order + ") x " + differences[order]);
            }
            working.line("step " + far.from() + " was run; its value and the differences from lap to lap are "
                            + Arrays.toString(differences))
                    .line("so the value is " + sum + " = " + number);
        }));
    }

    @Override
    public Optional<Loop> loop(long limit) {
        recheck();
        Optional<Loop> loop = super.loop(limit);
        refuseBrokenPattern(limit);
        return loop;
    }

    @Override
    protected Loop loop(Lap lap) {
        return Loop.of(lap, search.fit().gain().orElse(BigInteger.ZERO), observation(working -> {}));
    }

    /** Someone else may have walked on since the pattern was found. */
    private void recheck() {
        if (search.dropRefutedFit()) {
            forgetLap();
        }
    }

    private void refuseBrokenPattern(long limit) {
        if (search.refutedAt().isPresent() && limit > LONGEST_WALK) {
            throw new NoAnswerException(
                    "there is no proof, and the pattern in the values breaks at step "
                            + search.refutedAt().getAsLong(),
                    Remedy.FEWER_STEPS);
        }
    }

    private ProofNode observation(Consumer<Working> rest) {
        Fit fit = search.fit();
        long watched = walk().walked();
        return ProofNode.of("observation", Evidence.OBSERVED, working -> {
            working.figure("start", fit.lap().start())
                    .figure("period", fit.lap().period())
                    .figure("degree", fit.degree())
                    .figure("watched", watched)
                    .line("steps 0 to " + watched + " were watched; from step "
                            + fit.lap().start() + " on, with period "
                            + fit.lap().period() + ", the values fit a polynomial of degree " + fit.degree()
                            + " in the laps");
            fit.gain().ifPresent(gain -> working.figure("gain", gain).line("each lap adds " + gain + " to the value"));
            rest.accept(working);
        });
    }
}

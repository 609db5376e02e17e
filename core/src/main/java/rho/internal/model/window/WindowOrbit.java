package rho.internal.model.window;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Clock;
import rho.internal.cycle.FarStep;
import rho.internal.cycle.LapOrbit;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WithProof;
import rho.internal.model.shape.DriftModel;
import rho.internal.model.shape.OffsetBound;
import rho.spi.Explanation;
import rho.spi.Lap;
import rho.spi.NoAnswerException;
import rho.spi.Shifted;

/** A far step of a window has the top rows of a near one, and more height. Without a proof, it is only observed. */
final class WindowOrbit<K> extends LapOrbit<Shifted<K>> {
    private final WindowModel<K> model;
    private final Pile<K> pile;
    private final RunContext context;
    private @Nullable Orbit<Shifted<K>> observed;
    private @Nullable Loop loop;

    WindowOrbit(WindowModel<K> model, Pile<K> pile, Walk<Shifted<K>> walk, LapSearch search, RunContext context) {
        super(walk, search);
        this.model = model;
        this.pile = pile;
        this.context = context;
    }

    @Override
    public WithProof<Shifted<K>> state(BigInteger step) {
        return isBeyondProof(step) ? observed().state(step) : super.state(step);
    }

    @Override
    public WithProof<Object> value(BigInteger step, Function<Shifted<K>, Object> value) {
        return isBeyondProof(step) ? observed().value(step, value) : super.value(step, value);
    }

    @Override
    public Optional<Loop> loopWithin(long limit) {
        return super.loopWithin(limit)
                .or(() -> pile.isSpent() && model.isWhole() ? observed().loopWithin(limit) : Optional.empty());
    }

    @Override
    public Loop loop() {
        return super.loopWithin(Long.MAX_VALUE).orElseGet(() -> observed().loop());
    }

    @Override
    public Optional<WithProof<Optional<BigInteger>>> first(Object test, long failed, Clock clock) {
        return OffsetBound.first(test, failed, this);
    }

    @Override
    protected boolean hasGivenUp() {
        return pile.isSpent();
    }

    private boolean isBeyondProof(BigInteger step) {
        return lapTo(step).isEmpty()
                && (model.isWhole() || step.bitLength() >= Integer.SIZE)
                && Laps.limit(step) > walk().walked()
                && pile.isSpent();
    }

    private Orbit<Shifted<K>> observed() {
        if (!model.isWhole()) {
            throw new NoAnswerException("there is no proof that a part's pile repeats at its top");
        }
        if (observed == null) {
            observed = context.values().orbit(walk());
        }
        return observed;
    }

    /** Rows above the lap's first top are all made by laps, so real laps are run until the visible ones are such. */
    @Override
    protected WithProof<Shifted<K>> after(FarStep inFirstLap) {
        Lap lap = inFirstLap.lap();
        DriftModel.Gain<K> gain = DriftModel.Gain.of(walk(), lap);
        long visibleFrom = pile.trail().at(lap.start()).height() + model.visibleRows();
        FarStep far = inFirstLap;
        while (gain.gain().signum() > 0
                && far.laps().signum() > 0
                && pile.trail().at(far.from()).height() < visibleFrom) {
            far = new FarStep(lap, far.from() + lap.period(), far.laps().subtract(BigInteger.ONE));
        }
        FarStep found = far;
        Shifted<K> near = walk().at(far.from());
        return new WithProof<>(gain.repeat(near, far.laps()), proof(lap, gain, working -> {
            found.explain(working);
            gain.explain(working, found, near);
        }));
    }

    @Override
    protected Loop loopOf(Lap found) {
        if (loop == null) {
            Lap lap = Laps.earliest(found, pile::holds);
            DriftModel.Gain<K> gain = DriftModel.Gain.of(walk(), lap);
            loop = Loop.of(lap, gain.gain(), proof(lap, gain, working -> {}));
        }
        return loop;
    }

    private static ProofNode proof(Lap lap, DriftModel.Gain<?> gain, Consumer<Explanation> rest) {
        return proof(Argument.WINDOW, gain.gain().signum() == 0, working -> {
            Loop.explainMatch(working, lap, "top, down to the deepest row that a move between them looked at");
            gain.explain(working);
            rest.accept(working);
        });
    }
}

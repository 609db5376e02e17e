package rho.internal.cycle;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import rho.spi.Evidence;
import rho.spi.Explanation;
import rho.spi.Lap;

/** A run that reaches a far step by laps. Here the whole state repeats, and in the subclasses something less. */
public class LapOrbit<S> implements Orbit<S> {
    private final Walk<S> walk;
    private final LapSearch search;
    private Optional<Lap> lap = Optional.empty();
    private boolean isLeast;

    public LapOrbit(Walk<S> walk, LapSearch search) {
        this.walk = walk;
        this.search = search;
    }

    @Override
    public WithProof<S> state(BigInteger step) {
        Optional<Lap> shortcut = lapTo(step);
        if (shortcut.isEmpty() || (search.assumption().isPresent() && Laps.limit(step) <= Claims.FEW_STEPS)) {
            return new WithProof<>(walk.at(Laps.limit(step)), ProofNode.steps(step));
        }
        WithProof<S> state = after(FarStep.of(shortcut.get(), step));
        return new WithProof<>(state.value(), weakened(state.proof()));
    }

    @Override
    public LongFunction<S> states() {
        if (lap.isEmpty() || !isWhole(lap.get())) {
            return Orbit.super.states();
        }
        long start = lap.get().start();
        long period = lap.get().period();
        return step -> walk.at(step < start + period ? step : start + (step - start) % period);
    }

    /** Whether the whole state is back after this very lap. A load may need several. */
    private boolean isWhole(Lap found) {
        Loop loop = loopOf(found);
        return loop.isWhole()
                && loop.endsBy(found.start() + found.period())
                && Laps.limit(loop.period()) == found.period();
    }

    @Override
    public boolean reaches(BigInteger step, long limit) {
        if (Laps.limit(step) <= Math.max(limit, walk.walked() + 1) || lap(limit).isPresent() || hasGivenUp()) {
            return true;
        }
        if (walk.walked() < limit) {
            walk.at(limit); // Not every search walks.
        }
        return false;
    }

    /** Whether the search has ended without a lap, and something else stands in for one. */
    protected boolean hasGivenUp() {
        return false;
    }

    /** The lap to reach a step by, or nothing if the step is to be walked to. */
    protected final Optional<Lap> lapTo(BigInteger step) {
        long limit = Laps.limit(step);
        Optional<Lap> found = limit > walk.walked() ? lap(limit) : Optional.empty();
        return found.filter(known -> limit > walk.walked() && limit > known.start() + known.period());
    }

    private Optional<Lap> lap(long limit) {
        if (lap.isEmpty()) {
            lap = search.within(limit);
        }
        return lap;
    }

    @Override
    public Optional<Loop> loopWithin(long limit) {
        return lap(limit).map(this::weakenedLoop);
    }

    @Override
    public Optional<Loop> leastLoopWithin(long limit) {
        if (!isLeast && lap(limit).isPresent()) {
            lap = lap.map(search::least);
            isLeast = true;
        }
        return loopWithin(limit);
    }

    @Override
    public Loop loop() {
        return weakenedLoop(toShow(search, lap(Long.MAX_VALUE).orElseThrow()));
    }

    /** The lap that a user is shown for the one that was found. */
    protected Lap toShow(LapSearch by, Lap found) {
        return by.shown(found);
    }

    private Loop weakenedLoop(Lap lap) {
        Loop loop = loopOf(lap);
        return loop.withProof(weakened(loop.proof()));
    }

    private ProofNode weakened(ProofNode proof) {
        Optional<String> assumption = search.assumption();
        return assumption.isEmpty() ? proof : proof.and(ProofNode.assumption(assumption.get()));
    }

    protected Loop loopOf(Lap lap) {
        return Loop.of(
                lap, BigInteger.ZERO, proof(Argument.LAP, true, working -> Loop.explainMatch(working, lap, "state")));
    }

    /** The state some whole laps after a step of the first lap. */
    protected WithProof<S> after(FarStep far) {
        return new WithProof<>(walk.at(far.from()), proof(Argument.LAP, true, working -> {
            Loop.explainMatch(working, far.lap(), "state");
            far.explain(working);
            working.line("so its state is that of step " + far.from() + ", which was run");
        }));
    }

    protected static ProofNode proof(Argument kind, boolean whole, Consumer<Explanation> working) {
        return new ProofNode(kind, Evidence.PROVED, whole, working, List.of());
    }

    @Override
    public final Walk<S> walk() {
        return walk;
    }
}

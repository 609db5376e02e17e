package rho.internal.model.inplace;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.ContentSearch;
import rho.internal.cycle.LapOrbit;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.LeastLap;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.internal.model.EngineModel;
import rho.internal.model.PlainModel;
import rho.internal.model.PlainSteps;
import rho.internal.model.StepChecks;
import rho.internal.purity.Equality;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Mistakes;
import rho.spi.InputException;
import rho.spi.Lap;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.Remedy;

/** A state that each step changes. Nothing is hashed, and there is no history. */
public record InPlaceModel<M>(
        Consumer<M> advance, Optional<UnaryOperator<M>> copier, Optional<Predicate<? super M>> isHalted)
        implements EngineModel<M> {
    public InPlaceModel(Consumer<M> advance, Optional<UnaryOperator<M>> copier) {
        this(advance, copier, Optional.empty());
    }

    @Override
    public EngineModel<M> halting(Predicate<? super M> test) {
        Consumer<M> unlessHalted = state -> {
            if (!test.test(state)) {
                advance.accept(state);
            }
        };
        return new InPlaceModel<>(unlessHalted, copier, Optional.of(test));
    }

    @Override
    public String name() {
        return "inPlace";
    }

    @Override
    public M step(M state) {
        advance.accept(state);
        return state;
    }

    @Override
    public Optional<M> copy(M state) {
        return copier.map(copy -> Mistakes.refuseNull(copy.apply(state), "copy"));
    }

    @Override
    public boolean changesItsState() {
        return true;
    }

    /** A step that leaves its argument alone. */
    private M stepCopy(M state) {
        return step(copy(state).orElseThrow());
    }

    @Override
    public EngineModel<M> asPart() {
        if (copier.isEmpty()) {
            throw new PluginException(
                    "parts and inPlace do not combine without a copy function, since each part's states"
                            + " must be kept to find its loop: give it one, or use Model.inPlace for the whole list");
        }
        return new PlainModel<>(name(), this::stepCopy);
    }

    @Override
    public StepChecks<M> stepChecks(PlainSteps<M> one, M first, PlainSteps<M> twin, M same) {
        return new InPlaceChecks<>(this, one, first, twin, same);
    }

    /** To ask for an equals is good advice only if the state does repeat. */
    @Override
    public Optional<String> whySlow(Walk<M> walk) {
        long last = walk.walked();
        Optional<String> type = Equality.identityPart(walk.at(last));
        long contents = type.isPresent() ? Equality.fingerprint(walk.at(last)) : 0;
        for (long step = last + 1; type.isPresent() && step <= 2 * last; step++) {
            if (Equality.fingerprint(walk.at(step)) == contents) {
                return Optional.of("the state repeats, but no loop is sought, since " + type.get()
                        + " has no equals: give it one");
            }
        }
        return Optional.empty();
    }

    @Override
    public Object comparable(M state) {
        return "";
    }

    @Override
    public boolean agrees(M stepped, M claimed) {
        return Equality.identityPart(stepped).isPresent() || stepped.equals(claimed);
    }

    @Override
    public Orbit<M> orbit(M first, RunContext context) {
        return orbitsFrom(first).apply(context);
    }

    @Override
    public Function<RunContext, Orbit<M>> orbitsFrom(M first) {
        M kept = copy(first)
                .orElseThrow(() -> new PluginException(
                        "a run from another state needs to copy that state: give Model.inPlace a copy function"));
        Supplier<M> again = () -> copy(kept).orElseThrow();
        return context -> {
            InPlaceWalk<M> walk = new InPlaceWalk<>(this, Optional.of(again.get()), again, context.clock());
            walk.mustLeaveAlone(kept);
            return orbit(walk, context);
        };
    }

    @Override
    public Function<RunContext, Orbit<M>> orbitsFrom(M first, Supplier<M> parseAgain, HiddenState hidden) {
        // The rule may compare such an object with a field's, and a second parse would make another.
        Optional<String> shared = hidden.sharedWith(first);
        if (shared.isPresent() && copier.isPresent()) {
            return orbitsFrom(first);
        }
        Supplier<M> again = shared.isEmpty()
                ? parseAgain
                : () -> {
                    throw new CannotGoBack(shared.get());
                };
        AtomicReference<@Nullable M> unused = new AtomicReference<>(first);
        return context -> {
            InPlaceWalk<M> walk =
                    new InPlaceWalk<>(this, Optional.ofNullable(unused.getAndSet(null)), again, context.clock());
            return shared.isPresent() && context.detector().isEmpty() ? withoutLoop(walk) : orbit(walk, context);
        };
    }

    private Orbit<M> orbit(InPlaceWalk<M> walk, RunContext context) {
        boolean comparable = Equality.identityPart(walk.at(0)).isEmpty();
        if (context.detector().isPresent()) {
            return new LapOrbit<>(walk, detectorSearch(walk, comparable, context));
        }
        if (!comparable) {
            return withoutLoop(walk);
        }
        return new LapOrbit<>(walk, new ContentSearch(walk, 0, context.hidden()::isConstant, context.clock())) {
            @Override
            protected Lap toShow(LapSearch by, Lap found) {
                return LeastLap.ofEquals(walk(), found);
            }
        };
    }

    /** A detector keeps what it has seen, so it walks over copies. */
    private LapSearch detectorSearch(Walk<M> walk, boolean comparable, RunContext context) {
        if (!comparable || copier.isEmpty()) {
            throw new InputException(
                    "the detector " + context.detector().orElseThrow().name() + " keeps states and"
                            + " compares them, and this puzzle's state is changed in place: it needs equals, and a copy");
        }
        M first = copy(walk.at(0)).orElseThrow();
        return context.search(context.trail(first, this::stepCopy, Function.identity()));
    }

    private Orbit<M> withoutLoop(Walk<M> walk) {
        if (isHalted.isPresent()) {
            return new LapOrbit<>(walk, new HaltSearch<>(walk, isHalted.get()));
        }
        return new LapOrbit<>(walk, limit -> Optional.empty()) {
            @Override
            public Loop loop() {
                throw new NoAnswerException(
                        "no loop or end can be found, since the state is changed in place and has no equals, or no copy to compare with; give it both, or declare when it halts",
                        Remedy.WATCH_VALUES);
            }
        };
    }
}

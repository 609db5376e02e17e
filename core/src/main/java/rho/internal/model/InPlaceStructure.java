package rho.internal.model;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.LapOrbit;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.Searches;
import rho.internal.cycle.Walk;
import rho.internal.purity.Equality;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Mistake;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.Remedy;

/** A state that each step changes. Nothing is hashed, and there is no history. */
public record InPlaceStructure<M>(InPlaceRule<M> rule) implements Structure<M> {
    @Override
    public M step(M state) {
        return rule.step(state);
    }

    @Override
    public boolean changesInPlace() {
        return true;
    }

    @Override
    public Object comparable(M state) {
        return "";
    }

    @Override
    public Optional<Object> repeating(M state) {
        return Optional.empty();
    }

    @Override
    public Optional<M> copy(M state) {
        return rule.copy().map(copy -> Mistake.refuseNull(copy.apply(state), "copy"));
    }

    @Override
    public boolean agrees(M stepped, M claimed) {
        return Equality.identityPart(stepped).isPresent() || stepped.equals(claimed);
    }

    @Override
    public Orbit<M> orbit(M first, Searches searches) {
        return orbitsFrom(first).apply(searches);
    }

    @Override
    public Function<Searches, Orbit<M>> orbitsFrom(M first) {
        M kept = copy(first)
                .orElseThrow(() -> new PluginException(
                        "a run from another state needs to copy that state: give Model.inPlace a copy function"));
        Supplier<M> again = () -> copy(kept).orElseThrow();
        return searches -> {
            InPlaceWalk<M> walk = new InPlaceWalk<>(rule, Optional.of(again.get()), again, searches.clock());
            walk.mustLeaveAlone(kept);
            return orbit(walk, searches);
        };
    }

    @Override
    public Function<Searches, Orbit<M>> orbitsFrom(M first, Supplier<M> parseAgain, HiddenState hidden) {
        // The rule may compare such an object with a field's, and a second parse would make another.
        Optional<String> shared = hidden.sharedWith(first);
        if (shared.isPresent() && rule.copy().isPresent()) {
            return orbitsFrom(first);
        }
        Supplier<M> again = shared.isEmpty()
                ? parseAgain
                : () -> {
                    throw new CannotGoBack(shared.get());
                };
        AtomicReference<@Nullable M> unused = new AtomicReference<>(first);
        return searches -> {
            InPlaceWalk<M> walk =
                    new InPlaceWalk<>(rule, Optional.ofNullable(unused.getAndSet(null)), again, searches.clock());
            return shared.isPresent() && searches.detector().isEmpty() ? withoutLoop(walk) : orbit(walk, searches);
        };
    }

    private Orbit<M> orbit(InPlaceWalk<M> walk, Searches searches) {
        boolean comparable = Equality.identityPart(walk.at(0)).isEmpty();
        if (searches.detector().isPresent()) {
            return new LapOrbit<>(walk, detectorSearch(walk, comparable, searches));
        }
        return comparable ? new LapOrbit<>(walk, new MarkerSearch<>(walk, searches)) : withoutLoop(walk);
    }

    /** A detector keeps what it has seen, so it walks over copies. */
    private LapSearch detectorSearch(Walk<M> walk, boolean comparable, Searches searches) {
        if (!comparable || rule.copy().isEmpty()) {
            throw new InputException(
                    "the detector " + searches.detector().orElseThrow().name() + " keeps states and"
                            + " compares them, and this puzzle's state is changed in place: it needs equals, and a copy");
        }
        M first = copy(walk.at(0)).orElseThrow();
        return searches.search(
                searches.trail(first, state -> rule.step(copy(state).orElseThrow()), Function.identity()));
    }

    private static <M> Orbit<M> withoutLoop(Walk<M> walk) {
        return new LapOrbit<>(walk, limit -> Optional.empty()) {
            @Override
            public Optional<Loop> loop(long limit) {
                if (limit == Long.MAX_VALUE) {
                    throw new NoAnswerException(
                            "no loop can be found, since the state is changed in place and has no equals, or no copy to compare with; if it should repeat, give it both",
                            Remedy.WATCH_VALUES);
                }
                return Optional.empty();
            }
        };
    }
}

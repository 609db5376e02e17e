package rho.internal.orbit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Clock;
import rho.internal.cycle.DetectorSearch;
import rho.internal.cycle.Faults;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.MemorySearch;
import rho.internal.cycle.Pile;
import rho.internal.cycle.Trail;
import rho.internal.cycle.WindowDetectorSearch;
import rho.internal.cycle.WindowSearch;
import rho.spi.CycleDetector;
import rho.spi.Drift;
import rho.spi.Jump;
import rho.spi.Parts;
import rho.spi.Placed;
import rho.spi.Puzzle;
import rho.spi.Shifted;
import rho.spi.Shuffle;
import rho.spi.Window;

/** Gives a puzzle the orbit that its structure allows. */
public final class Orbits {
    private final Clock clock;
    private final @Nullable CycleDetector detector;
    private final Supplier<CycleDetector> observer;

    /**
     * Takes the means of searching.
     *
     * @param detector the user's choice, or null for the default search
     * @param observer watches the values of a window that has no proof
     */
    public Orbits(Clock clock, @Nullable CycleDetector detector, Supplier<CycleDetector> observer) {
        this.clock = clock;
        this.detector = detector;
        this.observer = observer;
    }

    // A structure fixes S: a Drift<K> is a Puzzle<Shifted<K>>. The compiler cannot follow that through a switch.
    @SuppressWarnings("unchecked")
    public <S> Orbit<S> of(Puzzle<S> puzzle, S first) {
        Structure structure = Structure.of(puzzle);
        if (detector != null && detector.watchesValues()) {
            return observed(puzzle, first, detector);
        }
        return (Orbit<S>)
                switch (structure) {
                    case PLAIN -> plain(first, puzzle::step);
                    case JUMP -> new JumpOrbit<>((Jump<S>) puzzle, plain(first, puzzle::step), clock);
                    case PARTS -> parts((Parts<Object>) puzzle, (List<Object>) first);
                    case DRIFT -> drift((Drift<Object>) puzzle, (Shifted<Object>) first);
                    case WINDOW -> window((Window<Object>) puzzle, (Shifted<Object>) first);
                    case SHUFFLE -> shuffle((Shuffle<Object, Object>) puzzle, (Placed<Object, Object>) first);
                };
    }

    private <S> Orbit<S> plain(S first, UnaryOperator<S> step) {
        Trail<S> trail = new Trail<>(first, step, Function.identity(), clock);
        return new LoopOrbit<>(trail, search(trail));
    }

    private <P> Orbit<List<P>> parts(Parts<P> puzzle, List<P> first) {
        List<Orbit<P>> parts = new ArrayList<>();
        for (P part : first) {
            parts.add(plain(Faults.present(part, "parse"), puzzle::stepPart));
        }
        return new PartsOrbit<>(parts);
    }

    private <K> Orbit<Shifted<K>> drift(Drift<K> puzzle, Shifted<K> first) {
        Trail<Shifted<K>> trail = new Trail<>(first, puzzle::step, Shifted::shape, clock);
        return new DriftOrbit<>(trail, search(trail));
    }

    private <K, T> Orbit<Placed<K, T>> shuffle(Shuffle<K, T> puzzle, Placed<K, T> first) {
        Trail<Placed<K, T>> trail = new Trail<>(first, puzzle::step, Placed::shape, clock);
        return new ShuffleOrbit<>(puzzle, trail, search(trail), clock);
    }

    private <K> Orbit<Shifted<K>> window(Window<K> puzzle, Shifted<K> first) {
        Pile<K> pile = new Pile<>(puzzle, first.shape(), clock);
        LapSearch search =
                detector == null ? new WindowSearch<>(pile, clock) : new WindowDetectorSearch<>(pile, detector);
        return new WindowOrbit<>(
                pile, search, first.offset(), puzzle.visibleRows(), () -> observed(puzzle, first, observer.get()));
    }

    private <S> Orbit<S> observed(Puzzle<S> puzzle, S first, CycleDetector watcher) {
        Function<S, Object> value = state -> Faults.present(puzzle.value(state), "value");
        return new ObservedOrbit<>(new Trail<>(first, puzzle::step, value, clock), watcher, value, clock);
    }

    private <T> LapSearch search(Trail<T> trail) {
        return detector == null ? new MemorySearch<>(trail) : new DetectorSearch<>(trail, detector);
    }
}

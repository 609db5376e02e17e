package rho.internal.model.window;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.Searches;
import rho.internal.cycle.Walk;
import rho.internal.model.Structure;
import rho.spi.Shifted;
import rho.spi.Window;

/** A drift of whose shape only the top repeats. */
public record WindowStructure<K>(Window<K> puzzle) implements Structure<Shifted<K>> {

    @Override
    public Shifted<K> step(Shifted<K> state) {
        return puzzle.step(state);
    }

    @Override
    public Orbit<Shifted<K>> orbit(Shifted<K> first, Searches searches) {
        Pile<K> pile = new Pile<>(puzzle, first.shape(), searches);
        LapSearch search = searches.detector().isEmpty()
                ? new WindowSearch<>(pile, searches.clock())
                : new WindowDetectorSearch<>(pile, searches.detector().get());
        Walk<Shifted<K>> walk = pile.trail()
                .map(level -> new Shifted<>(level.shape(), first.offset().add(BigInteger.valueOf(level.height()))));
        LapSearch audited = limit -> search.within(limit).map(lap -> searches.audited(pile.trail(), lap));
        return new WindowOrbit<>(puzzle, pile, walk, audited, searches);
    }

    @Override
    public Object comparable(Shifted<K> state) {
        return List.of(puzzle.top(state.shape(), puzzle.visibleRows()), state.offset());
    }

    @Override
    public Optional<Object> repeating(Shifted<K> state) {
        return Optional.empty();
    }

    @Override
    public String mendForShortcut() {
        return "count in the depth every row that a move tests, and put in top all that decides a move";
    }
}

package rho.internal.model.window;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.StepAudit;
import rho.internal.cycle.Walk;
import rho.internal.model.EngineModel;
import rho.internal.purity.Keeper;
import rho.spi.Shifted;
import rho.spi.Window;

/**
 * A drift of whose shape only the top repeats.
 *
 * @param isWhole whether the pile is the whole state, so that the puzzle's values can be watched where no proof is found
 */
public record WindowModel<K>(Function<K, Window.Probe<K>> probe, Top<K> top, int visibleRows, boolean isWhole)
        implements EngineModel<Shifted<K>> {
    /** The top is asked for at every step. With a boxed depth, the compiler no longer sees that this is 0. */
    public interface Top<K> {
        Object apply(K shape, int depth);

        /** Equal for steps that could be a lap apart. */
        default int turn(K shape) {
            return apply(shape, 0).hashCode();
        }
    }

    @Override
    public String name() {
        return "window";
    }

    @Override
    public EngineModel<Shifted<K>> live(Keeper keeper) {
        return new WindowModel<>(
                shape -> probe.apply(keeper.copy(shape)),
                (K shape, int depth) -> keeper.transcript(top.apply(shape, depth)),
                visibleRows,
                isWhole);
    }

    @Override
    public Shifted<K> step(Shifted<K> state) {
        Window.Probe<K> moved = probe.apply(state.shape());
        return new Shifted<>(moved.shape(), state.offset().add(BigInteger.valueOf(moved.gain())));
    }

    Object top(K shape, int depth) {
        return top.apply(shape, depth);
    }

    @Override
    public Orbit<Shifted<K>> orbit(Shifted<K> first, RunContext context) {
        Pile<K> pile = new Pile<>(this, first.shape(), context);
        LapSearch search = context.detector().isEmpty()
                ? new WindowSearch<>(pile, context.clock())
                : new WindowDetectorSearch<>(pile, context.detector().get());
        Walk<Shifted<K>> walk = pile.trail()
                .map(level -> new Shifted<>(level.shape(), first.offset().add(BigInteger.valueOf(level.height()))));
        LapSearch audited = limit -> search.within(limit).map(lap -> StepAudit.passed(pile.trail(), lap, context));
        return new WindowOrbit<>(this, pile, walk, audited, context);
    }

    @Override
    public EngineModel<Shifted<K>> asPart() {
        return new WindowModel<>(probe, top, visibleRows, false);
    }

    @Override
    public Object comparable(Shifted<K> state) {
        return List.of(top(state.shape(), visibleRows), state.offset());
    }

    @Override
    public String mendForShortcut() {
        return "count in the depth every row that a move tests, and put in top all that decides a move";
    }
}

package rho.spi;

import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.grid.CellRule;
import rho.grid.Grid;
import rho.grid.Plane;
import rho.internal.model.EngineModel;
import rho.internal.model.PlainModel;
import rho.internal.model.RepeatModel;
import rho.internal.model.jump.JumpModel;
import rho.internal.model.parts.PartsModel;
import rho.internal.model.plane.PlaneModel;
import rho.internal.model.population.PopulationModel;
import rho.internal.model.shape.CarryModel;
import rho.internal.model.shape.DriftModel;
import rho.internal.model.shape.ShuffleModel;
import rho.internal.model.skipping.SkippingModel;
import rho.internal.model.window.WindowModel;

/**
 * A puzzle's rules, in a form that shows rho a shortcut to far steps. A {@link Modelled} puzzle returns one from a
 * factory here, and {@link #skipping} takes a shortcut of your own. Every function that a model is given must depend on
 * its argument alone. To rho, any other implementation of this interface is a {@linkplain #plain plain} step.
 *
 * @param <S> the state
 */
public interface Model<S> {
    /** Returns the next state, without any shortcut. That may be the argument, changed. */
    S step(S state);

    /** A step and nothing more, as in any {@link Puzzle}. A far step is reached once the whole state repeats. */
    static <S> Model<S> plain(UnaryOperator<S> step) {
        return new PlainModel<>("plain", step);
    }

    /**
     * A step that changes the state and returns nothing. Any step may change its argument; this only says so in advance.
     */
    static <M> Model<M> inPlace(Consumer<M> advance) {
        return PlainModel.inPlace(advance, Optional.empty());
    }

    /**
     * As {@link #inPlace(Consumer)}, with a way to copy a state that rho cannot copy itself. A copy must share
     * nothing with its original that a step changes.
     */
    static <M> Model<M> inPlace(Consumer<M> advance, UnaryOperator<M> copy) {
        return PlainModel.inPlace(advance, Optional.of(copy));
    }

    /** The same effect at every step. A far step is reached by squaring it, and needs no loop. */
    static <V, E extends Effect<V, E>> Model<V> repeat(E effect) {
        return new RepeatModel<>(effect);
    }

    /**
     * A shape that repeats while an offset grows. A move sees only the shape, and returns the next one and how much it
     * adds to the offset. {@link Drift} is the short form.
     */
    static <K> Model<Shifted<K>> drift(Function<K, Shifted<K>> move) {
        return new DriftModel<>(move);
    }

    /**
     * A shape that repeats, and carries a load that need not. A move sees only the shape, and returns the next one and
     * its effect on the load. A far step is reached by squaring the effect of one lap of the shape.
     */
    static <K, V, E extends Effect<V, E>> Model<Loaded<K, V>> carry(Function<K, Moved<K, E>> move) {
        return new CarryModel<>(move);
    }

    /**
     * A shape that repeats, and moves tokens around without looking at them. A far step is reached by a power of one
     * lap's permutation. {@link Shuffle} is the short form.
     */
    static <K, T> Model<Placed<K, T>> shuffle(Function<K, Shuffle.Move<K>> move) {
        return new ShuffleModel<>(move);
    }

    /**
     * A pile that never repeats, but whose moves look only at its top. {@link Window} is the short form, and says what
     * each argument must do.
     */
    static <K> Model<Shifted<K>> window(
            Function<K, Window.Probe<K>> probe, BiFunction<K, Integer, ?> top, int visibleRows) {
        return new WindowModel<>(probe, top::apply, visibleRows, true);
    }

    /**
     * Things that multiply without affecting each other. At each step, each is replaced by its offspring, in which a
     * kind may appear more than once. A far step can be reached if only so many kinds ever appear.
     */
    static <K> Model<Counts<K>> population(Function<K, ? extends Collection<K>> offspring) {
        return new PopulationModel<>(offspring, counts -> counts.flatMap(offspring));
    }

    /**
     * Parts that never affect each other, and all follow one model. Each takes its own shortcut. {@link Parts} is the
     * short form for plain parts.
     */
    static <P> Model<List<P>> parts(Model<P> each) {
        return new PartsModel<>(EngineModel.of(each).asPart());
    }

    /**
     * A cellular automaton on a grid or a torus. Each neighbourhood's result is looked up in a table. A far step is
     * reached once the grid repeats.
     */
    static Model<Grid> cells(CellRule rule) {
        return new PlainModel<>("cells", rule::step);
    }

    /** A cellular automaton without edges. A far step is reached by Hashlife, and needs no loop. */
    static Model<Plane> plane(CellRule rule) {
        return new PlaneModel(rule);
    }

    /** A step, and a closed form for the state any number of steps later. {@link Jump} is the short form. */
    static <S> Model<S> jump(UnaryOperator<S> step, BiFunction<S, BigInteger, S> jump) {
        return new JumpModel<>(step, jump);
    }

    /** A step, and a shortcut of your own, which takes many steps at once wherever it can. */
    static <S> Model<S> skipping(UnaryOperator<S> step, Shortcut<S> shortcut) {
        return new SkippingModel<>(step, shortcut);
    }
}

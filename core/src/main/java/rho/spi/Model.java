package rho.spi;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.grid.CellRule;
import rho.grid.Grid;
import rho.grid.Plane;
import rho.internal.model.InPlaceRule;
import rho.internal.model.ModelRule.Kind;

/**
 * A puzzle's rules, in a form that shows rho a shortcut to far steps. A {@link Modelled} puzzle returns one. Every
 * function that a model is given must depend on its argument alone.
 *
 * @param <S> the state
 */
public sealed interface Model<S> permits DeclaredModel {
    /** Returns the next state, without any shortcut. Under {@link #inPlace}, that is the argument, changed. */
    S step(S state);

    /** A step and nothing more, as in any {@link Puzzle}. A far step is reached once the whole state repeats. */
    static <S> Model<S> plain(UnaryOperator<S> step) {
        return new DeclaredModel<>(Kind.PLAIN, step, step);
    }

    /**
     * A state that each step changes, for one that is too large to copy. All that changes must be in the object that
     * {@code parse} returns, and not in the puzzle's fields. To go back to an earlier step, rho parses again and replays.
     * A loop is sought only if the state has {@code equals}.
     */
    static <M> Model<M> inPlace(Consumer<M> advance) {
        return inPlace(new InPlaceRule<>(advance, Optional.empty()));
    }

    /**
     * As {@link #inPlace(Consumer)}, with a way to copy the state, which makes going back cheap. A copy must share
     * nothing with its original that a step changes.
     */
    static <M> Model<M> inPlace(Consumer<M> advance, UnaryOperator<M> copy) {
        return inPlace(new InPlaceRule<>(advance, Optional.of(copy)));
    }

    private static <M> Model<M> inPlace(InPlaceRule<M> rule) {
        return new DeclaredModel<>(Kind.IN_PLACE, rule, rule::step);
    }

    /** The same effect at every step. A far step is reached by squaring it, and needs no loop. */
    static <V, E extends Effect<V, E>> Model<V> repeat(E effect) {
        return new DeclaredModel<>(Kind.REPEAT, effect, effect::apply);
    }

    /**
     * A shape that repeats, and carries a load that need not. A move sees only the shape, and returns the next one and
     * its effect on the load. A far step is reached by squaring the effect of one lap of the shape.
     */
    static <K, V, E extends Effect<V, E>> Model<Loaded<K, V>> carry(Function<K, Moved<K, E>> move) {
        return new DeclaredModel<>(Kind.CARRY, move, state -> {
            Moved<K, E> moved = move.apply(state.shape());
            return new Loaded<>(moved.shape(), moved.effect().apply(state.load()));
        });
    }

    /**
     * Things that multiply without affecting each other. At each step, each is replaced by its offspring, in which a
     * kind may appear more than once. A far step can be reached if only so many kinds ever appear.
     */
    static <K> Model<Counts<K>> population(Function<K, ? extends Collection<K>> offspring) {
        return new DeclaredModel<>(Kind.POPULATION, offspring, counts -> counts.flatMap(offspring));
    }

    /**
     * Parts that never affect each other, and all follow one model. Each takes its own shortcut.
     *
     * @throws PluginException if that model changes its state in place
     */
    static <P> Model<List<P>> parts(Model<P> each) {
        if (((DeclaredModel<P>) each).kind() == Kind.IN_PLACE) {
            throw new PluginException("parts and inPlace do not combine, since each part's states must be kept to find"
                    + " its loop: use Model.plain for a part, or Model.inPlace for the whole list");
        }
        return new DeclaredModel<>(
                Kind.PARTS, each, parts -> parts.stream().map(each::step).toList());
    }

    /**
     * A cellular automaton on a grid or a torus. Each neighbourhood's result is looked up in a table. A far step is
     * reached once the grid repeats.
     */
    static Model<Grid> cells(CellRule rule) {
        return plain(rule::step);
    }

    /** A cellular automaton without edges. A far step is reached by Hashlife, and needs no loop. */
    static Model<Plane> plane(CellRule rule) {
        return new DeclaredModel<>(Kind.PLANE, rule, rule::step);
    }
}

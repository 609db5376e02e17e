package rho.internal.model;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.Searches;
import rho.internal.purity.Contents;
import rho.internal.purity.Equality;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Mistake;

/** A puzzle's rules as the engine knows them. Each model is one of these, and owns its shortcut, checks and proof. */
public interface Structure<S> {
    /** One plain step, against which every shortcut is checked. */
    S step(S state);

    /** The run that starts at a state. */
    Orbit<S> orbit(S first, Searches searches);

    /** Makes that run as often as it is needed. The state is the caller's, and is left alone. */
    default Function<Searches, Orbit<S>> orbitsFrom(S first) {
        return searches -> orbit(first, searches);
    }

    /** The same for the input's state, which can also be had by parsing again. */
    default Function<Searches, Orbit<S>> orbitsFrom(S first, Supplier<S> parseAgain, HiddenState hidden) {
        return orbitsFrom(first);
    }

    /** Whether a shortcut has given the state that plain steps give, as far as that can be told. */
    default boolean agrees(S stepped, S claimed) {
        Object one = comparable(stepped);
        Object other = comparable(claimed);
        return one.equals(other) || (Equality.identityPart(one).isPresent() && Contents.alike(one, other));
    }

    /** A state that stays as this one is now, if one can be had. */
    default Optional<S> copy(S state) {
        return Optional.of(state);
    }

    /** Whether {@link #step} changes its argument, and returns that. */
    default boolean changesInPlace() {
        return false;
    }

    /** The part of a state that must be a value, which checks compare. */
    default Object comparable(S state) {
        return state;
    }

    /** The part of a state that must repeat for the shortcut to work; nothing if the shortcut needs no loop. */
    default Optional<Object> repeating(S state) {
        return Optional.of(state);
    }

    /** Tests what the shortcut takes on trust, harder than a run can afford to. */
    default Optional<Mistake> check(S first, Clock clock) {
        return Optional.empty();
    }

    /** What to mend if the shortcut disagrees with plain steps. */
    default String mendForShortcut() {
        return "make equals compare all that step and value read";
    }
}

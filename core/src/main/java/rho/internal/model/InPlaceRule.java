package rho.internal.model;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** What {@code Model.inPlace} was given. */
public record InPlaceRule<M>(Consumer<M> advance, Optional<UnaryOperator<M>> copy) {
    /** Changes a state, and returns it. */
    public M step(M state) {
        advance.accept(state);
        return state;
    }
}

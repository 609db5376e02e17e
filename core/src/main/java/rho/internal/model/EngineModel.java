package rho.internal.model;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.internal.purity.Equality;
import rho.internal.purity.Keeper;
import rho.internal.purity.Kept;
import rho.spi.Model;
import rho.spi.Problem;

/** A {@link Model} as the engine sees it. Each factory makes one of these, and nothing asks which it is. */
public interface EngineModel<S> extends Model<S> {
    static <S> EngineModel<S> of(Model<S> model) {
        return model instanceof EngineModel<S> known ? known : new PlainModel<>("plain", model::step);
    }

    /** The name of its factory. */
    String name();

    /** The run that starts at a state. */
    Orbit<S> orbit(S first, RunContext context);

    /** The same for a live state. */
    default Orbit<S> liveOrbit(Kept<S> start, RunContext context) {
        return orbit(start.restore(), context);
    }

    /** This model for live states. One whose shortcut keeps states hands the puzzle's functions only copies of them. */
    default EngineModel<S> live(Keeper keeper) {
        return this;
    }

    /** Whether the model only ever steps one state, so that the puzzle's fields can be a part of that. */
    default boolean allowsStateInFields() {
        return false;
    }

    /** These rules, which leave a state as it is once it has halted. Each step must then be looked at. */
    default EngineModel<S> halting(Predicate<? super S> isHalted) {
        return new PlainModel<>(
                name(), state -> isHalted.test(state) ? state : step(state), changesItsState(), copier());
    }

    /** The model for one of many parts. */
    default EngineModel<S> asPart() {
        return this;
    }

    /** Whether the author has said that a step changes its argument. */
    default boolean changesItsState() {
        return false;
    }

    /** The author's way to copy a state. */
    default Optional<UnaryOperator<S>> copier() {
        return Optional.empty();
    }

    /** The part of a state that checks compare. */
    default Object comparable(S state) {
        return state;
    }

    /** Whether a shortcut has given the state that plain steps give, as far as that can be told. */
    default boolean agrees(S stepped, S claimed) {
        return Equality.agree(comparable(stepped), comparable(claimed));
    }

    /** The part of a state that must repeat for the shortcut to work; nothing if the shortcut needs no loop. */
    default Optional<Object> repeating(S state) {
        return Optional.empty();
    }

    /** Tests what the shortcut takes on trust, harder than a run can afford to. */
    default Optional<Problem> check(S first, Clock clock) {
        return Optional.empty();
    }

    /** What to mend if the shortcut disagrees with plain steps. */
    default String mendForShortcut() {
        return "let the step depend on nothing outside the puzzle";
    }

    /** What cannot wait for the timeout, because the heap will be full before. */
    default Optional<String> warning(Walk<S> walk) {
        return Optional.empty();
    }

    /** What the states of a walk that is too slow say about the cause, and about the model that would help. */
    default Optional<String> whySlow(Walk<S> walk) {
        return Optional.empty();
    }
}

package rho.internal.model;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.internal.purity.Contents;
import rho.internal.purity.Equality;
import rho.internal.purity.HiddenState;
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

    /** Makes that run as often as it is needed. The state is the caller's, and is left alone. */
    default Function<RunContext, Orbit<S>> orbitsFrom(S first) {
        return context -> orbit(first, context);
    }

    /** The same for the input's state, which can also be had by parsing again. */
    default Function<RunContext, Orbit<S>> orbitsFrom(S first, Supplier<S> parseAgain, HiddenState hidden) {
        return orbitsFrom(first);
    }

    /** These rules, which leave a state as it is once it has halted. Each step must then be looked at. */
    default EngineModel<S> halting(Predicate<? super S> isHalted) {
        return new PlainModel<>(name(), state -> isHalted.test(state) ? state : step(state));
    }

    /** The model for one of many parts. */
    default EngineModel<S> asPart() {
        return this;
    }

    /** Whether a step changes its argument. */
    default boolean changesItsState() {
        return false;
    }

    /** A state that stays as this one is now, if one can be had. */
    default Optional<S> copy(S state) {
        return Optional.of(state);
    }

    /** The part of a state that must be a value, which checks compare. */
    default Object comparable(S state) {
        return state;
    }

    /** Whether a shortcut has given the state that plain steps give, as far as that can be told. */
    default boolean agrees(S stepped, S claimed) {
        Object one = comparable(stepped);
        Object other = comparable(claimed);
        return one.equals(other) || (Equality.identityPart(one).isPresent() && Contents.alike(one, other));
    }

    /** The part of a state that must repeat for the shortcut to work; nothing if the shortcut needs no loop. */
    default Optional<Object> repeating(S state) {
        return Optional.empty();
    }

    /** Takes two instances of a puzzle, each with its first state, to see that the step is a function of the state. */
    default StepChecks<S> stepChecks(PlainSteps<S> one, S first, PlainSteps<S> twin, S same) {
        return new ValueChecks<>(one, first, twin, same);
    }

    /** Tests what the shortcut takes on trust, harder than a run can afford to. */
    default Optional<Problem> check(S first, Clock clock) {
        return Optional.empty();
    }

    /** What to mend if the shortcut disagrees with plain steps. */
    default String mendForShortcut() {
        return "make equals compare all that step and value read";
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

package rho.internal.model;

import java.util.List;
import java.util.Optional;
import rho.internal.model.window.WindowModel;
import rho.internal.purity.Mistakes;
import rho.spi.Drift;
import rho.spi.Jump;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.Parts;
import rho.spi.Placed;
import rho.spi.PluginException;
import rho.spi.Problem;
import rho.spi.Puzzle;
import rho.spi.Shifted;
import rho.spi.Shuffle;
import rho.spi.Window;

/** Turns the interface that a puzzle implements into the model that it is short for. */
public final class Models {
    /**
     * An interface that puzzles implement.
     *
     * @param state the parameter of the {@code step} that it supplies, if it does
     */
    private record Form(String name, Class<?> type, Optional<Class<?>> state) {}

    private static final List<Form> FORMS = List.of(
            new Form("model", Modelled.class, Optional.of(Object.class)),
            new Form("window", Window.class, Optional.of(Shifted.class)),
            new Form("drift", Drift.class, Optional.of(Shifted.class)),
            new Form("shuffle", Shuffle.class, Optional.of(Placed.class)),
            new Form("parts", Parts.class, Optional.of(List.class)),
            new Form("jump", Jump.class, Optional.empty()),
            new Form("plain", Puzzle.class, Optional.empty()));

    private static final ClassValue<Form> OF_CLASS = new ClassValue<>() {
        @Override
        protected Form computeValue(Class<?> type) {
            Form form = FORMS.stream()
                    .filter(one -> one.type().isAssignableFrom(type))
                    .findFirst()
                    .orElseThrow();
            if (form.state().isPresent()) {
                if (Jump.class.isAssignableFrom(type)) {
                    throw new PluginException("these models do not combine: keep either " + form.name() + " or jump");
                }
                refuseOverride(type, "step", form.state().get(), form);
            }
            if (form.type() == Window.class) {
                refuseOverride(type, "move", Object.class, form);
            }
            return form;
        }
    };

    private Models() {}

    /** The name of a puzzle's interface, which is known before it has parsed anything. */
    public static String nameOf(Puzzle<?> puzzle) {
        return OF_CLASS.get(puzzle.getClass()).name();
    }

    /** Whether rho derives the step under an interface of some name. That step agrees with the model even if that is wrong. */
    public static boolean derivesStep(String name) {
        return FORMS.stream()
                .anyMatch(form -> form.name().equals(name) && form.state().isPresent());
    }

    /** The model of a puzzle that has parsed its input. */
    @SuppressWarnings("unchecked") // An interface fixes S: a Drift<K> is a Puzzle<Shifted<K>>.
    public static <S> EngineModel<S> of(Puzzle<S> puzzle) {
        return EngineModel.of((Model<S>) declaredBy(puzzle));
    }

    @SuppressWarnings("unchecked") // The engine hands a puzzle only the shapes and parts that it has made itself.
    private static <S> Model<?> declaredBy(Puzzle<S> puzzle) {
        if (puzzle instanceof Modelled<S> modelled) {
            return Mistakes.refuseNull(modelled.model(), "model");
        } else if (puzzle instanceof Window<?> any) {
            Window<Object> window = (Window<Object>) any;
            return new WindowModel<>(window::probe, window::top, window.visibleRows(), true);
        } else if (puzzle instanceof Drift<?> drift) {
            return Model.drift(((Drift<Object>) drift)::move);
        } else if (puzzle instanceof Shuffle<?, ?> shuffle) {
            return Model.shuffle(((Shuffle<Object, ?>) shuffle)::move);
        } else if (puzzle instanceof Parts<?> parts) {
            return Model.parts(Model.plain(((Parts<Object>) parts)::stepPart));
        }
        return puzzle instanceof Jump<S> jump ? Model.jump(jump::step, jump::jump) : Model.plain(puzzle::step);
    }

    /** The shortcut would follow only one of two statements of the rules. */
    private static void refuseOverride(Class<?> type, String method, Class<?> parameter, Form form) {
        try {
            if (!type.getMethod(method, parameter)
                    .getDeclaringClass()
                    .getPackageName()
                    .equals("rho.spi")) {
                throw Mistakes.failure(new Problem(
                        method + " is overridden, but a " + form.name() + " puzzle derives it",
                        "delete it, so that you write the rules only once"));
            }
        } catch (NoSuchMethodException e) {
            throw new LinkageError(type + " has no " + method, e);
        }
    }
}

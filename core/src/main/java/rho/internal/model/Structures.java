package rho.internal.model;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.grid.CellRule;
import rho.internal.model.population.PopulationStructure;
import rho.internal.model.window.WindowStructure;
import rho.internal.purity.Mistake;
import rho.spi.Counts;
import rho.spi.Drift;
import rho.spi.Effect;
import rho.spi.Jump;
import rho.spi.Loaded;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.Moved;
import rho.spi.Parts;
import rho.spi.Placed;
import rho.spi.PluginException;
import rho.spi.Puzzle;
import rho.spi.Shifted;
import rho.spi.Shuffle;
import rho.spi.Window;

/** Turns whichever interface a puzzle implements into its {@link Structure}. Nothing else asks which that is. */
public final class Structures {
    /**
     * An interface by which a puzzle declares its structure.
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
                    throw new PluginException(
                            "these structures do not combine: keep either " + form.name() + " or jump");
                }
                refuseOverride(type, "step", form.state().get(), form);
            }
            if (form.type() == Window.class) {
                refuseOverride(type, "move", Object.class, form);
            }
            return form;
        }
    };

    private Structures() {}

    /** The name of a puzzle's structure, which is known before it has parsed anything. */
    public static String nameOf(Puzzle<?> puzzle) {
        return OF_CLASS.get(puzzle.getClass()).name();
    }

    /** Whether rho derives the step from a structure of some name. That step agrees with it even if it is wrong. */
    public static boolean derivesStep(String name) {
        return FORMS.stream()
                .anyMatch(form -> form.name().equals(name) && form.state().isPresent());
    }

    /** The structure of a puzzle that has parsed its input. */
    @SuppressWarnings("unchecked") // An interface fixes S: a Drift<K> is a Puzzle<Shifted<K>>.
    public static <S> Structure<S> of(Puzzle<S> puzzle) {
        if (puzzle instanceof Modelled<S> modelled) {
            return of(Mistake.refuseNull(modelled.model(), "model"));
        } else if (puzzle instanceof Window<?> window) {
            return (Structure<S>) new WindowStructure<>(window);
        } else if (puzzle instanceof Drift<?> drift) {
            return (Structure<S>) drift(drift);
        } else if (puzzle instanceof Shuffle<?, ?> shuffle) {
            return (Structure<S>) shuffle(shuffle);
        } else if (puzzle instanceof Parts<?> parts) {
            return (Structure<S>) parts(parts);
        }
        return puzzle instanceof Jump<S> jump ? new JumpStructure<>(jump) : new PlainStructure<>(puzzle::step);
    }

    /** Each factory of {@link Model} has tied the type of its rule to that of the state. */
    @SuppressWarnings("unchecked")
    private static <S> Structure<S> of(Model<S> model) {
        ModelRule declared = (ModelRule) model;
        Object rule = declared.rule();
        return (Structure<S>)
                switch (declared.kind()) {
                    case PLAIN -> new PlainStructure<>((UnaryOperator<S>) rule);
                    case IN_PLACE -> new InPlaceStructure<>((InPlaceRule<S>) rule);
                    case REPEAT -> repeat(rule);
                    case CARRY -> carry((Model<Loaded<Object, Object>>) model, rule);
                    case POPULATION ->
                        new PopulationStructure<>(
                                ((Model<Counts<Object>>) model)::step, (Function<Object, Collection<Object>>) rule);
                    case PLANE -> new PlaneStructure((CellRule) rule);
                    case PARTS -> new PartsStructure<>(of((Model<?>) rule));
                };
    }

    @SuppressWarnings("unchecked")
    private static <E extends Effect<Object, E>> Structure<?> repeat(Object effect) {
        return new RepeatStructure<>((E) effect);
    }

    @SuppressWarnings("unchecked")
    private static <E extends Effect<Object, E>> Structure<?> carry(Model<Loaded<Object, Object>> model, Object rule) {
        Function<Object, Moved<Object, E>> move = (Function<Object, Moved<Object, E>>) rule;
        return new CarryStructure<Loaded<Object, Object>>(
                model::step, Loaded::shape, (walk, lap, clock) -> new ComposedLap<>(move, walk, lap, clock));
    }

    private static <K> Structure<Shifted<K>> drift(Drift<K> puzzle) {
        return new CarryStructure<>(puzzle::step, Shifted::shape, (walk, lap, clock) -> Gain.of(walk, lap));
    }

    private static <K, T> Structure<Placed<K, T>> shuffle(Shuffle<K, T> puzzle) {
        return new CarryStructure<>(
                puzzle::step,
                Placed::shape,
                (walk, lap, clock) ->
                        Permutation.of(puzzle, walk.at(lap.start()).shape(), lap, clock));
    }

    private static <P> Structure<List<P>> parts(Parts<P> puzzle) {
        return new PartsStructure<>(new PlainStructure<>(puzzle::stepPart));
    }

    /** The shortcut would follow only one of two statements of the rules. */
    private static void refuseOverride(Class<?> type, String method, Class<?> parameter, Form form) {
        try {
            if (!type.getMethod(method, parameter)
                    .getDeclaringClass()
                    .getPackageName()
                    .equals("rho.spi")) {
                throw new Mistake(
                                method + " is overridden, but a " + form.name() + " puzzle derives it",
                                "delete it, so that you write the rules only once")
                        .failure();
            }
        } catch (NoSuchMethodException e) {
            throw new LinkageError(type + " has no " + method, e);
        }
    }
}

package rho.internal.purity;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of a puzzle that are part of its state, and the model too if it has captured a variable that is. */
public final class StateFields {
    static final String CAPTURED = "a variable that the model has captured";

    private final SomeFields some;
    private final Optional<Object> rules;

    private StateFields(SomeFields some, Optional<Object> rules) {
        this.some = some;
        this.rules = rules;
    }

    static StateFields of(Object puzzle, Object rules, Set<String> names) {
        List<Field> fields = new ArrayList<>();
        for (Field field : ClassLayout.of(puzzle).fields()) {
            if (names.contains(nameOf(field))) {
                fields.add(field);
            }
        }
        return new StateFields(
                new SomeFields(puzzle, fields), names.contains(CAPTURED) ? Optional.of(rules) : Optional.empty());
    }

    static String nameOf(Field field) {
        return "the field " + field.getName().replace("val$", "");
    }

    /** The object around an inner class is the program that calls rho. It is never part of the state, and never put back. */
    static boolean isTheHost(String name) {
        return name.startsWith("the field this$");
    }

    public boolean isEmpty() {
        return some.fields().isEmpty() && rules.isEmpty();
    }

    /** Each of them alone, by its name. */
    public Map<String, StateFields> each() {
        Map<String, StateFields> each = new LinkedHashMap<>();
        some.fields()
                .forEach(field -> each.put(
                        nameOf(field),
                        new StateFields(new SomeFields(some.owner(), List.of(field)), Optional.empty())));
        rules.ifPresent(model -> each.put(CAPTURED, new StateFields(new SomeFields(some.owner(), List.of()), rules)));
        return each;
    }

    /** What they hold now. */
    public @Nullable Object[] read() {
        @Nullable Object[] values = some.read();
        if (rules.isPresent()) {
            values = Arrays.copyOf(values, values.length + 1);
            values[values.length - 1] = rules.get();
        }
        return values;
    }

    List<String> names() {
        return Stream.concat(
                        some.fields().stream().map(Field::getName),
                        rules.stream().map(model -> CAPTURED))
                .toList();
    }

    /** Takes values as {@link #read} gives them. */
    void write(@Nullable Object[] values) {
        rules.ifPresent(model -> {
            throw new CannotCopy(model, null);
        });
        some.write(values);
    }

    /** Saves them together with a state, and returns what puts all back and gives that state. */
    public Kept<Object> saveWith(Object state, Predicate<Object> constants) {
        Kept<Object> saved = some.saveWith(new Object[] {state, rules.orElse("")}, constants);
        return () -> ((Object[]) saved.restore())[0];
    }
}

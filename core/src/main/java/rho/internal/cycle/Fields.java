package rho.internal.cycle;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A puzzle's fields as they were after parsing. One that changes is state that the engine cannot see, such as an index
 * or a running total. A transient field is the author's word that it affects no result.
 */
public final class Fields {
    private static final ClassValue<List<Field>> OF_CLASS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = Contents.instanceFields(type);
            fields.removeIf(field -> Modifier.isTransient(field.getModifiers()) || !field.trySetAccessible());
            return fields;
        }
    };

    private final Object puzzle;
    private final boolean deep;
    private final List<Optional<Object>> before = new ArrayList<>();

    /** Notes numbers, texts and flags, which is cheap. If deep, it also notes what arrays and collections hold. */
    public Fields(Object puzzle, boolean deep) {
        this.puzzle = puzzle;
        this.deep = deep;
        for (Field field : OF_CLASS.get(puzzle.getClass())) {
            before.add(reading(field));
        }
    }

    /** The name of a field that has changed. One that was null may have been filled in lazily. */
    public Optional<String> changed() {
        List<Field> fields = OF_CLASS.get(puzzle.getClass());
        for (int i = 0; i < fields.size(); i++) {
            if (before.get(i).isPresent() && !before.get(i).equals(reading(fields.get(i)))) {
                return Optional.of(fields.get(i).getName());
            }
        }
        return Optional.empty();
    }

    private Optional<Object> reading(Field field) {
        Object value = Contents.read(field, puzzle).orElse(null);
        if (value == null) {
            return Optional.empty();
        }
        if (field.getType().isPrimitive() || value instanceof Enum<?> || value instanceof String) {
            return Optional.of(value);
        }
        if (value instanceof Long || value instanceof Integer || value instanceof BigInteger) {
            return Optional.of(value);
        }
        boolean holder = value instanceof Collection<?>
                || value instanceof Map<?, ?>
                || value.getClass().isArray();
        return deep && holder ? Optional.of(Arrays.deepHashCode(new Object[] {value})) : Optional.empty();
    }
}

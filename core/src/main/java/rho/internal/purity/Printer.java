package rho.internal.purity;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.AbstractMap.SimpleEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Puts a value into words. Where Java would print an address, it prints the contents: an array as a list, and an object
 * as a record. A {@code char[][]} is printed as rows.
 */
public final class Printer {
    /** Text between the parts. It may be the end of an object, which can then be printed again. */
    private record Word(String text, @Nullable Object ends) {}

    private static final ClassValue<Boolean> PRINTS_ITS_FIELDS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            Method method = toStringOf(type);
            // The compiler makes a record's toString final, and an author hardly ever does.
            return !type.isHidden()
                    && !ClassLayout.isOfJdk(type)
                    && (method.getDeclaringClass() == Object.class
                            || (type.isRecord() && Modifier.isFinal(method.getModifiers())));
        }
    };

    private final StringBuilder text = new StringBuilder();
    private final Set<Object> open = Contents.identitySet();

    /** The next thing to print is the last. Chains may be of any length, so nothing here recurses. */
    private final List<@Nullable Object> pending = new ArrayList<>();

    private Printer() {}

    public static String text(Object value) {
        if (value instanceof char[][] rows) {
            return Arrays.stream(rows)
                    .map(row -> row == null ? "" : new String(row))
                    .collect(Collectors.joining("\n"));
        }
        Printer printer = new Printer();
        for (printer.pending.add(value); !printer.pending.isEmpty(); ) {
            printer.print(printer.pending.remove(printer.pending.size() - 1));
        }
        return printer.text.toString();
    }

    private static Method toStringOf(Class<?> type) {
        try {
            return type.getMethod("toString");
        } catch (NoSuchMethodException e) {
            throw new LinkageError(type + " has no toString", e);
        }
    }

    private void print(@Nullable Object value) {
        if (value instanceof Word word) {
            text.append(word.text());
            open.remove(word.ends());
        } else if (value == null || ClassLayout.of(value).kind() == ClassLayout.Kind.WHOLE) {
            text.append(value);
        } else if (Contents.isPrimitiveArray(value)) {
            String wrapped = Arrays.deepToString(new Object[] {value});
            text.append(wrapped, 1, wrapped.length() - 1);
        } else if (value instanceof Object[] array) {
            list(value, "[", Arrays.asList(array), "]");
        } else if (PRINTS_ITS_FIELDS.get(value.getClass())) {
            fields(value);
        } else if (!ClassLayout.isOfJdk(value.getClass())) {
            text.append(value);
        } else if (value instanceof Collection<?> collection) {
            list(value, "[", new ArrayList<>(collection), "]");
        } else if (value instanceof Map<?, ?> map) {
            list(
                    value,
                    "{",
                    map.entrySet().stream()
                            .map(entry -> new SimpleEntry<>(entry))
                            .toList(),
                    "}");
        } else if (value instanceof Map.Entry<?, ?> entry) {
            pending.addAll(Arrays.asList(entry.getValue(), new Word("=", null), entry.getKey()));
        } else if (value instanceof Optional<?> optional && optional.isPresent()) {
            list(value, "Optional[", List.of(optional.get()), "]");
        } else {
            text.append(value);
        }
    }

    /** An object that leads to others is printed once: in a mesh, there are too many ways to it. */
    private void fields(Object object) {
        Map<String, Object> fields = Contents.fields(object);
        boolean isMesh = !object.getClass().isRecord()
                && !fields.values().stream()
                        .allMatch(field -> Contents.isConstant(field) || Contents.isPrimitiveArray(field));
        int end = pending.size();
        list(object, object.getClass().getSimpleName() + "[", List.copyOf(fields.entrySet()), "]");
        if (isMesh && pending.size() > end) {
            pending.set(end, new Word("]", null));
        }
    }

    private void list(Object owner, String start, List<?> items, String end) {
        text.append(start);
        if (!open.add(owner)) {
            text.append("...").append(end);
            return;
        }
        pending.add(new Word(end, owner));
        for (int i = items.size() - 1; i >= 0; i--) {
            pending.add(items.get(i));
            if (i > 0) {
                pending.add(new Word(", ", null));
            }
        }
    }
}

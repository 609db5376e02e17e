package rho.internal.cycle;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks inside a state by reflection, where its own {@code equals} and {@code hashCode} cannot be trusted. */
public final class Contents {
    private enum Kind {
        /** It has its own idea of equality. */
        VALUE,
        /** It is as good a value as its parts are: a record or a collection. */
        COMPOSITE,
        /** It is equal only to itself, whatever it holds. */
        IDENTITY
    }

    private static final ClassValue<Kind> KINDS = new ClassValue<>() {
        @Override
        protected Kind computeValue(Class<?> type) {
            if (Enum.class.isAssignableFrom(type) || type == Class.class) {
                return Kind.VALUE;
            }
            try {
                Method hashCode = type.getMethod("hashCode");
                if (hashCode.getDeclaringClass() == Object.class) {
                    return Kind.IDENTITY;
                }
                // The compiler makes a record's hashCode final, and an author hardly ever does.
                boolean derived = type.isRecord() && Modifier.isFinal(hashCode.getModifiers());
                boolean holder = Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
                return derived || holder || type == Optional.class ? Kind.COMPOSITE : Kind.VALUE;
            } catch (NoSuchMethodException e) {
                throw new LinkageError(type + " has no hashCode", e);
            }
        }
    };

    private Contents() {}

    /** Names the type of the first thing in a state that is compared by identity, if there is one. */
    public static Optional<String> identityPart(@Nullable Object state) {
        if (state == null || KINDS.get(state.getClass()) == Kind.VALUE) {
            return Optional.empty();
        }
        if (KINDS.get(state.getClass()) == Kind.IDENTITY) {
            return Optional.of(state.getClass().getTypeName());
        }
        for (Object part : parts(state)) {
            Optional<String> found = identityPart(part);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** A hash that changes with the contents of arrays and of objects without equality, and with the state's fields. */
    public static long fingerprint(Object state) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> pending = new ArrayDeque<>(List.of(state));
        long hash = 0;
        for (boolean root = true; !pending.isEmpty(); root = false) {
            Object next = pending.pop();
            Kind kind = KINDS.get(next.getClass());
            long own = 0;
            if (kind == Kind.VALUE && (!root || isClosed(next))) {
                own = next.hashCode();
            } else if (next instanceof CharSequence || next instanceof Number) {
                own = next.toString().hashCode();
            } else if (kind == Kind.COMPOSITE || seen.add(next)) {
                for (Object part : parts(next)) {
                    pending.push(part == null ? "" : part);
                    own++;
                }
            }
            hash = (Long.rotateLeft(hash, 5) + own + 1) * 0x9E3779B97F4A7C15L;
        }
        return hash;
    }

    private static boolean isClosed(Object object) {
        return object.getClass().getModule().isNamed();
    }

    private static Collection<? extends @Nullable Object> parts(Object object) {
        if (object instanceof Collection<?> collection) {
            return collection;
        }
        List<@Nullable Object> parts = new ArrayList<>();
        if (object instanceof Map<?, ?> map) {
            parts.addAll(map.keySet());
            parts.addAll(map.values());
        } else if (object instanceof Optional<?> optional) {
            optional.ifPresent(parts::add);
        } else if (object.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(object); i++) {
                parts.add(Array.get(object, i));
            }
        } else if (isClosed(object) && KINDS.get(object.getClass()) == Kind.IDENTITY) {
            throw Faults.noEquality(object.getClass().getTypeName());
        } else {
            parts.addAll(fields(object).values());
        }
        return parts;
    }

    /** Whether instances of a class hold anything. */
    public static boolean hasFields(Class<?> type) {
        return !instanceFields(type).isEmpty();
    }

    static List<Field> instanceFields(Class<?> subclass) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = subclass; type != null; type = type.getSuperclass()) {
            Collections.addAll(fields, type.getDeclaredFields());
        }
        fields.removeIf(field -> Modifier.isStatic(field.getModifiers()) || field.isSynthetic());
        return fields;
    }

    /** The values of an object's fields by name, as far as they can be read. */
    public static Map<String, Object> fields(Object object) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Field field : instanceFields(object.getClass())) {
            if (field.trySetAccessible()) {
                read(field, object).ifPresent(value -> fields.putIfAbsent(field.getName(), value));
            }
        }
        return fields;
    }

    static Optional<Object> read(Field field, Object object) {
        try {
            return Optional.ofNullable(field.get(object));
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " was made accessible", e);
        }
    }
}

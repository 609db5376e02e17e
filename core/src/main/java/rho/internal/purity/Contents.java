package rho.internal.purity;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rho.grid.Grid;
import rho.grid.Plane;
import rho.spi.Counts;
import rho.spi.Longs;

/** Looks inside any object, and calls no method that a plugin wrote. Every walk over objects goes through here. */
public final class Contents {
    /** Stands among an object's parts for whatever could not be seen of it. */
    enum Unseen {
        PART
    }

    /** What a walk does with each object. It returns the parts to go on with. */
    interface Visitor {
        @Nullable
        Object[] visit(Object object);
    }

    static final @Nullable Object[] NONE = {};

    /** A longer collection may be a mere formula for its elements, which no heap could hold. */
    private static final int MOST_ELEMENTS = 1 << 24;

    private Contents() {}

    /** Whether an object's class alone shows that nothing in it can change. */
    public static boolean isConstant(Object object) {
        return ClassLayout.of(object).constant();
    }

    /** Whether instances of a class hold anything. */
    public static boolean hasFields(Class<?> type) {
        return ClassLayout.allFields(type).stream().anyMatch(field -> !field.isSynthetic());
    }

    /** What the fields of an object hold, by their names. */
    public static Map<String, Object> fields(Object object) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Field field : ClassLayout.of(object).fields()) {
            if (!field.isSynthetic()) {
                fields.put(field.getName(), Objects.requireNonNullElse(Access.read(field, object), "null"));
            }
        }
        return fields;
    }

    static boolean isPrimitiveArray(Object object) {
        return object.getClass().isArray() && !(object instanceof Object[]);
    }

    /** What an object holds directly, in a new array: the values of its open fields, and then whatever else it shows. */
    static @Nullable Object[] parts(Object object) {
        ClassLayout layout = ClassLayout.of(object);
        @Nullable
        Object[] shown = switch (layout.kind()) {
            case WHOLE, OPEN -> NONE;
            case ELEMENTS, CLOSED -> elements(object).orElseGet(() -> SerialForm.parts(object));
            case UNSEEN -> new Object[] {Unseen.PART};
        };
        int count = layout.fields().size();
        if (count == 0) {
            return shown;
        }
        @Nullable Object[] parts = new Object[count + shown.length];
        System.arraycopy(shown, 0, parts, count, shown.length);
        for (int i = 0; i < count; i++) {
            parts[i] = Access.read(layout.fields().get(i), object);
        }
        return parts;
    }

    /** What a container gives to anyone who asks, in its own order. */
    static Optional<@Nullable Object[]> elements(Object object) {
        if (object.getClass().isArray()) {
            return Optional.of(
                    object instanceof Object[] array ? Arrays.copyOf(array, array.length, Object[].class) : NONE);
        } else if (object instanceof Collection<?> collection && collection.size() <= MOST_ELEMENTS) {
            return Optional.of(collection.toArray());
        } else if (object instanceof Map<?, ?> map) {
            List<@Nullable Object> parts = new ArrayList<>(map.keySet());
            parts.addAll(map.values());
            return Optional.of(parts.toArray());
        } else if (object instanceof Map.Entry<?, ?> entry) {
            return Optional.of(new @Nullable Object[] {entry.getKey(), entry.getValue()});
        }
        return object instanceof Optional<?> optional
                ? Optional.of(optional.stream().toArray())
                : Optional.empty();
    }

    /** Visits all that an object reaches. What could lead round in a circle is visited once, and noted in a set. */
    static void walk(@Nullable Object root, Set<Object> seen, Visitor visitor) {
        Deque<Object> pending = new ArrayDeque<>();
        if (root != null && (isConstant(root) || seen.add(root))) {
            pending.push(root);
        }
        while (!pending.isEmpty()) {
            for (Object part : visitor.visit(pending.pop())) {
                if (part != null && ClassLayout.of(part).kind() == ClassLayout.Kind.WHOLE) {
                    visitor.visit(part);
                } else if (part != null && (isConstant(part) || isShortRow(part) || seen.add(part))) {
                    pending.push(part);
                }
            }
        }
    }

    static Set<Object> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    /** A table may have millions of these. To visit one twice costs less than to look each one up. */
    static boolean isShortRow(Object object) {
        return isPrimitiveArray(object) && Array.getLength(object) <= 2 * Long.BYTES;
    }

    /** About how many values an object reaches. It is at least 1. */
    public static long size(Object root) {
        long[] size = {0};
        walk(root, identitySet(), object -> {
            size[0] += 1 + length(object);
            return isConstant(object) ? NONE : parts(object);
        });
        return size[0];
    }

    private static long length(Object object) {
        if (object instanceof String text) {
            return text.length();
        } else if (object instanceof BigInteger number) {
            return number.bitLength() / Long.SIZE;
        } else if (object instanceof Counts<?> counts) {
            return counts.asMap().values().stream()
                    .mapToLong(count -> 1 + length(count))
                    .sum();
        } else if (object instanceof Grid grid) {
            return grid.unbounded() ? grid.count() : (long) grid.width() * grid.height();
        } else if (object instanceof Plane plane) {
            return plane.count().min(BigInteger.valueOf(Integer.MAX_VALUE)).longValue();
        } else if (object instanceof Transcript transcript) {
            return transcript.size();
        } else if (object instanceof Longs longs) {
            return longs.size();
        }
        return isPrimitiveArray(object) ? Array.getLength(object) : 0;
    }

    /** Whether two objects hold the same things in the same order, whatever their own equals says. */
    public static boolean alike(@Nullable Object one, @Nullable Object other) {
        return alike(one, other, container -> false);
    }

    /** As {@link #alike(Object, Object)}, but some objects are left to their own equals. */
    @SuppressWarnings("ReferenceEquality")
    static boolean alike(@Nullable Object one, @Nullable Object other, Predicate<Object> byEquals) {
        IdentityHashMap<Object, Object> paired = new IdentityHashMap<>();
        Deque<@Nullable Object[]> pending = new ArrayDeque<>();
        pending.push(new @Nullable Object[] {one});
        pending.push(new @Nullable Object[] {other});
        while (!pending.isEmpty()) {
            @Nullable Object[] right = pending.pop();
            @Nullable Object[] left = pending.pop();
            if (left.length != right.length) {
                return false;
            }
            for (int i = 0; i < left.length; i++) {
                Object a = left[i];
                Object b = right[i];
                if (a == b && a != Unseen.PART) {
                    continue;
                }
                if (a == null || b == null || a == Unseen.PART) {
                    return false;
                } else if (ClassLayout.of(a).kind() == ClassLayout.Kind.WHOLE
                        || isPrimitiveArray(a)
                        || byEquals.test(a)) {
                    if (!Objects.deepEquals(a, b)) {
                        return false;
                    }
                } else if (a instanceof Enum<?> || !areOfOneKind(a, b)) {
                    return false;
                } else if (paired.put(a, b) != b) {
                    pending.push(parts(a));
                    pending.push(parts(b));
                }
            }
        }
        return true;
    }

    /** A parse may well make another class of list than a step does. */
    private static boolean areOfOneKind(Object one, Object other) {
        return one.getClass() == other.getClass()
                || (ClassLayout.of(one).kind() == ClassLayout.Kind.ELEMENTS
                        && ClassLayout.of(other).kind() == ClassLayout.Kind.ELEMENTS);
    }

    /** A hash of an array of primitives, which has 64 bits and is quick on millions of elements. */
    static long hashOfArray(Object array) {
        long hash = Array.getLength(array);
        if (array instanceof int[] ints) {
            for (int element : ints) {
                hash = mix(hash, element);
            }
        } else if (array instanceof long[] longs) {
            for (long element : longs) {
                hash = mix(hash, element);
            }
        } else if (array instanceof byte[] bytes) {
            for (byte element : bytes) {
                hash = mix(hash, element);
            }
        } else {
            hash = mix(hash, Arrays.deepHashCode(new Object[] {array}));
        }
        return hash;
    }

    static long mix(long hash, long next) {
        return (Long.rotateLeft(hash, 5) + next + 1) * 0x9E3779B97F4A7C15L;
    }
}

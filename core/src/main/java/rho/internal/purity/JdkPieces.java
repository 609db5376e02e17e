package rho.internal.purity;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The pieces of the JDK's objects that are made through their public methods. */
final class JdkPieces {
    private JdkPieces() {}

    static boolean isImmutable(Class<?> type) {
        boolean isContainer = Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
        return (isContainer && type.getName().startsWith("java.util.ImmutableCollections$"))
                || type == Optional.class
                || type.getName().equals("java.util.KeyValueHolder");
    }

    /** The piece of an object whose fields are closed. */
    static Piece of(Object object) {
        boolean isContainer = ClassLayout.of(object).kind() == ClassLayout.Kind.ELEMENTS;
        if (isContainer
                && (object instanceof Cloneable
                        || object instanceof PriorityQueue
                        || object instanceof ConcurrentHashMap)) {
            return new Container(object);
        } else if (object instanceof Serializable && ClassLayout.isOfJdk(object.getClass())) {
            return SerialForm.of(object)
                    .map(form -> new Serialized(object, form))
                    .orElseThrow(() -> new CannotCopy(object, null));
        }
        throw new CannotCopy(object, null);
    }

    /** A list that cannot be cloned, such as that of {@link Arrays#asList}, is made as one that is immutable. */
    static Piece byElements(Object container) {
        return isImmutable(container.getClass()) || (container instanceof List && !(container instanceof Cloneable))
                ? new Immutable(container)
                : new Container(container);
    }

    private static @Nullable Object[] elements(Object container) {
        return Contents.elements(container).orElseThrow(() -> new CannotCopy(container, null));
    }

    /** Empties a collection or a map, and fills it with parts as {@link Contents#elements} gives them. */
    @SuppressWarnings("unchecked") // It held such parts before.
    static Object refilled(Object container, @Nullable Object[] parts) {
        if (container instanceof Map<?, ?> any) {
            Map<@Nullable Object, @Nullable Object> map = (Map<@Nullable Object, @Nullable Object>) any;
            map.clear();
            for (int i = 0; i < parts.length / 2; i++) {
                map.put(parts[i], parts[parts.length / 2 + i]);
            }
        } else {
            Collection<@Nullable Object> collection = (Collection<@Nullable Object>) container;
            collection.clear();
            collection.addAll(Arrays.asList(parts));
        }
        return container;
    }

    static final class Immutable extends Piece {
        Immutable(Object container) {
            super(container, elements(container));
        }

        @Override
        boolean isFixed() {
            return true;
        }

        @Override
        Object assemble(@Nullable Object blank, @Nullable Object[] with) {
            if (original instanceof Optional) {
                return Optional.ofNullable(with[0]);
            } else if (original instanceof Map.Entry) {
                return Map.entry(Objects.requireNonNull(with[0]), Objects.requireNonNull(with[1]));
            } else if (original instanceof Map) {
                return Map.copyOf((Map<?, ?>) refilled(new HashMap<>(), with));
            }
            return original instanceof Set
                    ? Set.copyOf(Arrays.asList(with))
                    : Arrays.stream(with).toList();
        }
    }

    private static final class Container extends Piece {
        Container(Object container) {
            super(container, elements(container));
        }

        @Override
        boolean readsItsParts() {
            return !(original instanceof List || original instanceof Deque);
        }

        /** It has the original's comparator, and whatever else that was made with. */
        @Override
        Object blank() {
            try {
                return original instanceof PriorityQueue<?> queue
                        ? new PriorityQueue<>(queue)
                        : original instanceof ConcurrentHashMap
                                ? new ConcurrentHashMap<>()
                                : original.getClass().getMethod("clone").invoke(original);
            } catch (ReflectiveOperationException e) {
                throw new CannotCopy(original, e);
            }
        }

        @Override
        Object assemble(@Nullable Object blank, @Nullable Object[] with) {
            return refilled(Objects.requireNonNull(blank), with);
        }
    }

    /** It can be copied, but not put back once it has changed. */
    private static final class Serialized extends Piece {
        private final SerialForm form;

        Serialized(Object object, SerialForm form) {
            super(object, form.references());
            this.form = form;
        }

        @Override
        Object assemble(@Nullable Object blank, @Nullable Object[] with) {
            return form.read(with).orElseThrow(() -> new CannotCopy(original, null));
        }

        @Override
        void putBack(@Nullable Object[] old) {
            if (!Contents.alike(original, assemble(null, old))) {
                throw new CannotCopy(original, null);
            }
        }
    }
}

package rho.internal.purity;

import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One object as it was at some time: what it held directly, and how to make another like it. */
abstract class Piece {
    final Object original;

    /** The objects that it referred to, and the values of its primitive fields. */
    final @Nullable Object[] parts;

    private static final ClassValue<Function<Object, Piece>> TAKERS = new ClassValue<>() {
        @Override
        protected Function<Object, Piece> computeValue(Class<?> type) {
            return takerOf(type);
        }
    };

    Piece(Object original, @Nullable Object[] parts) {
        this.original = original;
        this.parts = parts;
    }

    static Piece of(Object object) {
        return TAKERS.get(object.getClass()).apply(object);
    }

    /** The piece of an object that takes parts as {@link Contents#parts} gives them, and so sees a collection by its elements. */
    static Piece byContents(Object object) {
        return ClassLayout.of(object).kind() == ClassLayout.Kind.ELEMENTS && !(object instanceof Object[])
                ? JdkPieces.byElements(object)
                : of(object);
    }

    /** Its parts, with others in place of those that {@link Contents#parts} shows. */
    @Nullable
    Object[] partsWith(@Nullable Object[] shown) {
        if (ClassLayout.of(original).kind() == ClassLayout.Kind.ELEMENTS) {
            return shown;
        }
        List<Field> all = ClassLayout.allFields(original.getClass());
        @Nullable Object[] with = parts.clone();
        for (int i = 0; i < shown.length; i++) {
            with[all.indexOf(ClassLayout.of(original).fields().get(i))] = shown[i];
        }
        return with;
    }

    /** Fields are the truest picture. Where the JDK hides them, its public ways stand in. */
    private static Function<Object, Piece> takerOf(Class<?> type) {
        if (type.isArray()) {
            return type.getComponentType().isPrimitive() ? Primitives::new : Elements::new;
        } else if (JdkPieces.isImmutable(type)) {
            return JdkPieces.Immutable::new;
        } else if (Reference.class.isAssignableFrom(type)) {
            return object -> {
                throw new CannotCopy(object, null);
            };
        }
        List<Field> fields = ClassLayout.allFields(type);
        if (!fields.stream().allMatch(Access::open)) {
            return JdkPieces::of;
        }
        Field[] all = fields.toArray(Field[]::new);
        return type.isRecord() || type.isHidden()
                ? object -> new Constructed(object, all)
                : object -> new Fields(object, all);
    }

    /** Whether it always holds the same objects. A copy can then be made only once theirs exist. */
    boolean isFixed() {
        return false;
    }

    /** Whether it is filled by calls that hash or compare its parts. */
    boolean readsItsParts() {
        return false;
    }

    /** An object to {@link #assemble}, or null if it is fixed. */
    @Nullable
    Object blank() {
        return null;
    }

    /** Gives a blank, or else a new object, some parts in place of the original's, and returns it. */
    abstract Object assemble(@Nullable Object blank, @Nullable Object[] with);

    /** Whether what {@link #assemble} has made holds those parts, once they are complete. */
    boolean holds(Object made, @Nullable Object[] with) {
        return true;
    }

    /** Makes the original hold its parts again. */
    void putBack(@Nullable Object[] old) {
        if (!isFixed()) {
            assemble(original, old);
        }
    }

    private static @Nullable Object[] read(Object object, Field[] fields) {
        @Nullable Object[] values = new Object[fields.length];
        for (int i = 0; i < fields.length; i++) {
            values[i] = Access.read(fields[i], object);
        }
        return values;
    }

    private static Object arrayLike(Object array) {
        return Array.newInstance(array.getClass().getComponentType(), Array.getLength(array));
    }

    private static Object filled(@Nullable Object array, Object from) {
        System.arraycopy(from, 0, Objects.requireNonNull(array), 0, Array.getLength(from));
        return array;
    }

    private static final class Primitives extends Piece {
        private final Object numbers;

        Primitives(Object array) {
            super(array, Contents.NONE);
            numbers = filled(arrayLike(array), array);
        }

        @Override
        Object blank() {
            return arrayLike(original);
        }

        @Override
        Object assemble(@Nullable Object blank, @Nullable Object[] with) {
            return filled(blank, numbers);
        }
    }

    private static final class Elements extends Piece {
        Elements(Object array) {
            super(array, Contents.parts(array));
        }

        @Override
        Object blank() {
            return arrayLike(original);
        }

        @Override
        Object assemble(@Nullable Object blank, @Nullable Object[] with) {
            return filled(blank, with);
        }
    }

    private static final class Fields extends Piece {
        private final Field[] fields;

        Fields(Object object, Field[] fields) {
            super(object, read(object, fields));
            this.fields = fields;
        }

        @Override
        Object blank() {
            return Access.allocate(original.getClass());
        }

        @Override
        Object assemble(@Nullable Object blank, @Nullable Object[] with) {
            for (int i = 0; i < fields.length; i++) {
                Access.write(fields[i], blank, with[i]);
            }
            return Objects.requireNonNull(blank);
        }
    }

    /** A record or a lambda. Only its constructor can set its fields, and a record's may change what it is given. */
    private static final class Constructed extends Piece {
        private static final ClassValue<Constructor<?>> CONSTRUCTORS = new ClassValue<>() {
            @Override
            protected Constructor<?> computeValue(Class<?> type) {
                try {
                    Constructor<?> constructor = type.getDeclaredConstructor(ClassLayout.allFields(type).stream()
                            .map(Field::getType)
                            .toArray(Class<?>[]::new));
                    constructor.setAccessible(true);
                    return constructor;
                } catch (NoSuchMethodException e) {
                    throw new IllegalArgumentException(type + " has no constructor for its fields", e);
                }
            }
        };

        private final Field[] fields;

        Constructed(Object object, Field[] fields) {
            super(object, read(object, fields));
            this.fields = fields;
        }

        @Override
        boolean isFixed() {
            return true;
        }

        @Override
        Object assemble(@Nullable Object blank, @Nullable Object[] with) {
            try {
                return CONSTRUCTORS.get(original.getClass()).newInstance(with);
            } catch (ReflectiveOperationException e) {
                throw new CannotCopy(original, e);
            }
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        boolean holds(Object made, @Nullable Object[] with) {
            for (int i = 0; i < fields.length; i++) {
                Object held = Access.read(fields[i], made);
                if (held != with[i] && !Equality.alike(held, with[i])) {
                    return false;
                }
            }
            return true;
        }
    }
}

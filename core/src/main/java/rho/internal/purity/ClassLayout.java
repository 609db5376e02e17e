package rho.internal.purity;

import java.io.PrintStream;
import java.io.Serializable;
import java.lang.ref.PhantomReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.logging.Logger;
import rho.grid.Grid;
import rho.grid.Plane;
import rho.grid.Residues;
import rho.spi.Counts;
import rho.spi.Longs;
import rho.spi.Matrix;
import rho.spi.Param;
import rho.spi.Puzzle;
import rho.spi.Run;
import rho.spi.Settings;

/**
 * What reflection shows of a class.
 *
 * @param fields those that can be read and may affect a result
 * @param kind how an instance is looked into
 * @param fixed whether an instance always holds the same objects
 * @param constant whether those cannot change either
 */
record ClassLayout(List<Field> fields, Kind kind, boolean fixed, boolean constant) {
    enum Kind {
        /** It is not looked into, and its own equals compares it. */
        WHOLE,
        /** Its fields show all of it. */
        OPEN,
        /** Its elements show it in fewer objects than its fields would: an array, or one of the JDK's collections. */
        ELEMENTS,
        /** Java keeps some of its fields from view. */
        CLOSED,
        /** What it holds is not in the object at all, but in each thread. */
        UNSEEN
    }

    /** Values that never change, and then what belongs to rho or to the process rather than to a plugin. */
    private static final List<Class<?>> NOT_LOOKED_INTO = List.of(
            String.class,
            Long.class,
            Integer.class,
            Short.class,
            Byte.class,
            Character.class,
            Boolean.class,
            Double.class,
            Float.class,
            BigInteger.class,
            BigDecimal.class,
            Class.class,
            Grid.class,
            Plane.class,
            Residues.class,
            Longs.class,
            Counts.class,
            Matrix.class,
            Transcript.class,
            Param.class,
            Settings.class,
            Run.class,
            PrintStream.class,
            Logger.class,
            Executor.class,
            Thread.class,
            ClassLoader.class,
            PhantomReference.class);

    private static final ClassLayout WHOLE = new ClassLayout(List.of(), Kind.WHOLE, true, true);

    private static final ClassValue<ClassLayout> OF_CLASS = new ClassValue<>() {
        @Override
        protected ClassLayout computeValue(Class<?> type) {
            if (isWhole(type)) {
                return WHOLE;
            } else if (ThreadLocal.class.isAssignableFrom(type) || type == ThreadLocalRandom.class) {
                return new ClassLayout(List.of(), Kind.UNSEEN, false, false);
            } else if (type.isArray() || isPlainCollection(type)) {
                boolean immutable = type.getName().startsWith("java.util.ImmutableCollections$");
                return new ClassLayout(List.of(), Kind.ELEMENTS, immutable, false);
            }
            return byFields(type);
        }
    };

    static ClassLayout of(Object object) {
        return OF_CLASS.get(object.getClass());
    }

    /** The fields of an instance, whether they matter or not. */
    static List<Field> allFields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> level = type; level != null && level != Enum.class; level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    /** What an object counts as. A parse may well make another class of list than a step does. */
    Class<?> label(Object object) {
        if (kind != Kind.ELEMENTS || object instanceof Object[] || object instanceof PriorityQueue) {
            return object.getClass();
        }
        return object instanceof Map
                ? Map.class
                : object instanceof Set ? Set.class : object instanceof Collection ? List.class : object.getClass();
    }

    private static ClassLayout byFields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        boolean closed = false;
        boolean fixed = true;
        boolean constant = true;
        for (Field field : allFields(type)) {
            if (mayMatter(field)) {
                fixed &= Modifier.isFinal(field.getModifiers());
                constant &= isConstant(field);
                closed |= !(Access.open(field) && fields.add(field));
            }
        }
        return closed && constant ? WHOLE : new ClassLayout(fields, closed ? Kind.CLOSED : Kind.OPEN, fixed, constant);
    }

    /** Those of {@link Collections} are left to their fields: they wrap another, or repeat one element without end. */
    private static boolean isPlainCollection(Class<?> type) {
        return (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type))
                && isOfJdk(type)
                && !type.getName().startsWith("java.util.Collections$");
    }

    static boolean isOfJdk(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
    }

    /**
     * A transient field is its author's word that it affects no result. In a class that can be serialized, the word has
     * its usual meaning: most collections keep their elements in such a field.
     */
    static boolean mayMatter(Field field) {
        Class<?> owner = field.getDeclaringClass();
        return !Modifier.isTransient(field.getModifiers())
                || (Serializable.class.isAssignableFrom(owner) && !Puzzle.class.isAssignableFrom(owner));
    }

    static boolean isConstant(Field field) {
        return Modifier.isFinal(field.getModifiers()) && (field.getType().isPrimitive() || isWhole(field.getType()));
    }

    private static boolean isWhole(Class<?> type) {
        for (Class<?> whole : NOT_LOOKED_INTO) {
            if (whole.isAssignableFrom(type)) {
                return true;
            }
        }
        return type.getPackageName().equals("rho.engine") && Modifier.isPublic(type.getModifiers());
    }
}

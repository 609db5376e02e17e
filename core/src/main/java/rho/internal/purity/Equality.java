package rho.internal.purity;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.spi.Problem;

/** Tells whether a state is a value, and stands in for the hash of one that is not. */
public final class Equality {
    private enum Kind {
        /** It has its own idea of equality. */
        VALUE,
        /** It is as good a value as its parts are: a record or a collection. */
        COMPOSITE,
        /** It is equal only to itself, whatever it holds. */
        IDENTITY
    }

    /** To copy an array of this length at every step takes too long for any puzzle. */
    private static final int HUGE_ARRAY = 1 << 24;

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

    private Equality() {}

    /** Names the type of the first thing in a state that is compared by identity, if there is one. */
    public static Optional<String> identityPart(@Nullable Object state) {
        if (state == null || KINDS.get(state.getClass()) == Kind.VALUE) {
            return Optional.empty();
        }
        if (KINDS.get(state.getClass()) == Kind.IDENTITY) {
            return Optional.of(state.getClass().getTypeName());
        }
        for (Object part : comparedParts(state)) {
            Optional<String> found = identityPart(part);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** What a composite's equals compares. A collection's own fields would show how it is stored. */
    private static @Nullable Object[] comparedParts(Object composite) {
        return composite instanceof Record
                ? Contents.parts(composite)
                : Contents.elements(composite).orElse(Contents.NONE);
    }

    /** Whether two values would be taken for the same answer. A set or map without an order may print in any. */
    public static boolean sameValue(Object one, Object other) {
        return alikeButForHashOrder(one, other) || text(one).equals(text(other));
    }

    public static boolean alikeButForHashOrder(Object one, Object other) {
        return Contents.alike(one, other, Equality::hasNoOrder);
    }

    static boolean hasNoOrder(Object object) {
        Object elements = object instanceof Map<?, ?> map ? map.keySet() : object;
        return elements instanceof Set<?> set && !set.spliterator().hasCharacteristics(Spliterator.ORDERED);
    }

    /** A value as it is printed. */
    public static String text(Object value) {
        if (!value.getClass().isArray()) {
            return String.valueOf(value.toString());
        }
        String wrapped = Arrays.deepToString(new Object[] {value});
        return wrapped.substring(1, wrapped.length() - 1);
    }

    /** Refuses a state with a part that is compared by identity. */
    public static void require(Object state) {
        Optional<String> type = identityPart(state);
        if (type.isPresent()) {
            throw Mistakes.failure(Mistakes.noEquality(type.get()));
        }
    }

    /** The mistake if two states differ: the given one, unless they have no value equality to begin with. */
    public static Optional<Problem> unlessEqual(Object one, Object other, Supplier<Problem> mistake) {
        return one.equals(other)
                ? Optional.empty()
                : Optional.of(identityPart(one).map(Mistakes::noEquality).orElseGet(mistake));
    }

    /** The mistake of a copy function whose copy does not hold what its original does. */
    public static Optional<Problem> unlessAlike(Object original, Object copy) {
        if (haveOneTranscript(original, copy)) {
            return Optional.empty();
        }
        Map<String, Object> copied = Contents.fields(copy);
        String part = Contents.fields(original).entrySet().stream()
                .filter(field -> !haveOneTranscript(field.getValue(), copied.getOrDefault(field.getKey(), copy)))
                .map(field -> "the field " + field.getKey())
                .findFirst()
                .orElse("what it holds");
        return Optional.of(new Problem(
                "a copy of the state differs from it in " + part, "make copy give the copy all that the state holds"));
    }

    private static boolean haveOneTranscript(Object one, Object other) {
        return Contents.alike(one, other)
                || Transcript.of(one, any -> false).equals(Transcript.of(other, any -> false));
    }

    /** Whether an object is of one of the plugin's own classes, and is equal only to itself. */
    static boolean isOwnIdentity(Object object) {
        Class<?> type = object.getClass();
        return !type.isArray() && !type.isHidden() && !ClassLayout.isOfJdk(type) && KINDS.get(type) == Kind.IDENTITY;
    }

    /** A hash that changes with the contents of arrays, and of other objects that are compared by identity. */
    public static long fingerprint(Object state) {
        long[] hash = {0};
        Contents.walk(state, Contents.identitySet(), object -> {
            Kind kind = KINDS.get(object.getClass());
            @Nullable Object[] parts = Contents.NONE;
            long own;
            if (kind == Kind.VALUE) {
                own = object.hashCode();
            } else if (Contents.isPrimitiveArray(notHuge(object))) {
                own = Contents.hashOfArray(object);
            } else {
                parts = kind == Kind.COMPOSITE ? comparedParts(object) : Contents.parts(object);
                own = parts.length;
            }
            hash[0] = Contents.mix(hash[0], own);
            return parts;
        });
        return hash[0];
    }

    private static Object notHuge(Object part) {
        if (part.getClass().isArray() && Array.getLength(part) >= HUGE_ARRAY) {
            throw Mistakes.failure(new Problem(
                    "the state holds an array of " + Array.getLength(part)
                            + " elements, which is too large to copy at every step",
                    "implement Modelled, and change the state with Model.inPlace"));
        }
        return part;
    }
}

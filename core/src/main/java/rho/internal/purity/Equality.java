package rho.internal.purity;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rho.spi.Problem;

/** Tells whether a state is a value, whose own equals can be used, and compares those that are not. */
public final class Equality {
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
                if (hashCode.getDeclaringClass() == Object.class
                        || type.getMethod("equals", Object.class).getDeclaringClass() == Object.class) {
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

    /**
     * Whether a state is equal to any other that holds the same. An equals of the author's is tried on a copy: that of a
     * Kotlin data class, for one, compares arrays by identity.
     */
    @SuppressWarnings("ReturnValueIgnored")
    static boolean isValue(Object state, UnaryOperator<Object> copier) {
        try {
            if (identityPart(state).isPresent()) {
                return false;
            }
            Objects.hashCode(state); // One that is cached is filled in before the state is watched.
            return equalsItsCopies(state, copier, new HashSet<>());
        } catch (StackOverflowError e) {
            return false; // It is a ring, or a chain that is too long for its own methods.
        } catch (CannotCopy e) {
            return true;
        }
    }

    private static boolean equalsItsCopies(@Nullable Object part, UnaryOperator<Object> copier, Set<Class<?>> tried) {
        if (part == null || Contents.isConstant(part)) {
            return true;
        } else if (KINDS.get(part.getClass()) == Kind.COMPOSITE) {
            return Arrays.stream(comparedParts(part)).allMatch(inner -> equalsItsCopies(inner, copier, tried));
        }
        Object copy = tried.add(part.getClass()) ? copier.apply(part) : null;
        return copy == null || (copy.equals(part) && copy.hashCode() == part.hashCode());
    }

    /** Whether a shortcut has given what plain steps give, as far as that can be told. */
    public static boolean agree(Object one, Object other) {
        try {
            return one.equals(other) || alike(one, other);
        } catch (StackOverflowError e) {
            return alike(one, other);
        }
    }

    /** The mistake if two states do not agree. */
    public static Optional<Problem> unlessAgree(Object one, Object other, Supplier<Problem> mistake) {
        return agree(one, other) ? Optional.empty() : Optional.of(mistake.get());
    }

    /** Whether two objects hold the same things, whatever they share and however their hash tables are ordered. */
    static boolean alike(@Nullable Object one, @Nullable Object other) {
        return Contents.alike(one, other)
                || (one != null
                        && other != null
                        && !Transcript.of(one, any -> false).contradicts(Transcript.of(other, any -> false)));
    }

    /** What a composite's equals compares. A collection's own fields would show how it is stored. */
    private static @Nullable Object[] comparedParts(Object composite) {
        return composite instanceof Record
                ? Contents.parts(composite)
                : Contents.elements(composite).orElse(Contents.NONE);
    }

    /** Whether two values would be taken for the same answer. A set or map without an order may print in any. */
    public static boolean sameValue(Object one, Object other) {
        return alikeButForHashOrder(one, other) || Printer.text(one).equals(Printer.text(other));
    }

    public static boolean alikeButForHashOrder(Object one, Object other) {
        return Contents.alike(one, other, Equality::hasNoOrder);
    }

    static boolean hasNoOrder(Object object) {
        Object elements = object instanceof Map<?, ?> map ? map.keySet() : object;
        return elements instanceof Set<?> set && !set.spliterator().hasCharacteristics(Spliterator.ORDERED);
    }

    /** The mistake of a copy function whose copy does not hold what its original does. */
    public static Optional<Problem> unlessAlike(Object original, Object copy) {
        if (alike(original, copy)) {
            return Optional.empty();
        }
        Map<String, Object> copied = Contents.fields(copy);
        String part = Contents.fields(original).entrySet().stream()
                .filter(field -> !alike(field.getValue(), copied.getOrDefault(field.getKey(), copy)))
                .map(field -> "the field " + field.getKey())
                .findFirst()
                .orElse("what it holds");
        return Optional.of(new Problem(
                "a copy of the state differs from it in " + part, "make copy give the copy all that the state holds"));
    }

    /** Whether an object is of one of the plugin's own classes, and is equal only to itself. */
    static boolean isOwnIdentity(Object object) {
        Class<?> type = object.getClass();
        return type == Object.class
                || (!type.isArray()
                        && !type.isHidden()
                        && !ClassLayout.isOfJdk(type)
                        && KINDS.get(type) == Kind.IDENTITY);
    }
}

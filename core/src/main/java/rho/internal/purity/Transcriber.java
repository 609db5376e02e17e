package rho.internal.purity;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rho.spi.Puzzle;

/**
 * Writes one {@link Transcript}. It reads the objects breadth first, and numbers them as it meets them. An object that
 * it meets again is written as its number, so the transcript shows which objects are shared.
 */
final class Transcriber {
    /** So many values of an element put it in its place among the others of a hash table. */
    private static final int SORTING_WIDTH = 64;

    /** An element of an array of primitives costs this much less to read than an object. */
    private static final int PRIMITIVES_PER_VALUE = 8;

    private static final String ROUNDING = "it is not the rounding of a float or a double that closed the loop";

    private record SeenBefore(int number) {}

    /** An object that counts as itself, and not by what it holds. */
    private record Itself(Object object) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Itself that && object == that.object;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(object);
        }
    }

    private record Entry(long rank, int position) {}

    private final Predicate<Object> constants;
    private final int width;
    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>(8);
    private final Deque<Object> pending = new ArrayDeque<>();
    private final List<@Nullable Object> words = new ArrayList<>();
    private long hash;
    private long order;
    private long size;
    private boolean isWhole = true;
    private boolean hasTies;
    private Optional<String> weakness = Optional.empty();

    Transcriber(Predicate<Object> constants, int width) {
        this.constants = constants;
        this.width = width;
    }

    Transcript transcribe(Object root) {
        meet(root);
        while (!pending.isEmpty() && size < width) {
            read(pending.remove());
        }
        return new Transcript(words.toArray(), hash, order, size, isWhole && pending.isEmpty(), hasTies, weakness);
    }

    private void meet(@Nullable Object object) {
        if (object == null) {
            write(null, 0);
            return;
        }
        ClassLayout layout = ClassLayout.of(object);
        if (layout.kind() == ClassLayout.Kind.WHOLE) {
            writeValue(object);
        } else if (object instanceof Puzzle<?> && constants.test(object)) {
            writeValue(object.getClass()); // So the states of two instances can be compared.
        } else if (object instanceof Enum<?> || constants.test(object)) {
            write(new Itself(object), System.identityHashCode(object));
        } else if (layout.constant() && !Equality.isOwnIdentity(object)) {
            read(object); // Nothing shows whether such a value is shared.
        } else {
            Integer number = numbers.putIfAbsent(object, numbers.size());
            write(number == null ? Object.class : new SeenBefore(number), number == null ? -1 : number);
            if (number == null) {
                pending.add(object);
            }
        }
    }

    private void writeValue(Object value) {
        if (value instanceof Double || value instanceof Float) {
            weaken(ROUNDING);
        }
        write(value, value instanceof Long number ? number : value.hashCode());
        size += value instanceof String text ? text.length() / PRIMITIVES_PER_VALUE : 0;
    }

    private void read(Object object) {
        Class<?> kind = ClassLayout.of(object).label(object);
        write(kind, kind.hashCode());
        if (Contents.isPrimitiveArray(object)) {
            readPrimitives(object);
        } else if (object instanceof StringBuilder || object instanceof StringBuffer) {
            writeValue(object.toString()); // Its array has spare room, with old letters in it.
        } else if (object instanceof BitSet bits) {
            readPrimitives(bits.toLongArray());
        } else if (ClassLayout.of(object).kind() == ClassLayout.Kind.ELEMENTS && !(object instanceof Object[])) {
            readCollection(object);
        } else {
            meetAll(object, Arrays.asList(object instanceof Object[] array ? array : Contents.parts(object)));
        }
    }

    private void readCollection(Object collection) {
        int count = collection instanceof Map<?, ?> map ? map.size() : ((Collection<?>) collection).size();
        if (collection instanceof List<?> list && list instanceof RandomAccess) {
            meetAll(list, list);
        } else if (count > width) {
            isWhole = false;
            writeValue(count);
        } else {
            @Nullable Object[] parts = Contents.parts(collection);
            meetAll(collection, Equality.hasNoOrder(collection) ? sorted(parts, count) : Arrays.asList(parts));
        }
    }

    /** Of more parts than there is room for, it takes some at even distances. */
    private void meetAll(Object owner, List<?> parts) {
        int count = parts.size();
        write(count, count);
        int stride = 1 + count / width;
        isWhole &= stride == 1;
        for (long i = 0; i < count; i += stride) {
            Object part = parts.get((int) i);
            if (part == Contents.Unseen.PART) {
                weaken("the state's " + owner.getClass().getSimpleName() + ", which rho cannot look into, repeats too");
            }
            meet(part);
        }
    }

    private void readPrimitives(Object array) {
        if (array instanceof double[] || array instanceof float[]) {
            weaken(ROUNDING);
        }
        int length = Array.getLength(array);
        int taken = (int) Math.min(length, (long) width * PRIMITIVES_PER_VALUE);
        Object copy = Array.newInstance(array.getClass().getComponentType(), taken);
        System.arraycopy(array, 0, copy, 0, taken);
        write(copy, Contents.hashOfArray(copy));
        size += taken / PRIMITIVES_PER_VALUE;
        isWhole &= taken == length;
    }

    /**
     * A hash table's parts, in an order that depends on their contents alone. A map's values follow its keys. Elements
     * of one rank stay as they are, which may hide a repeat, but cannot feign one.
     */
    private List<@Nullable Object> sorted(@Nullable Object[] parts, int count) {
        List<Entry> entries = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            long rank = Contents.mix(rank(parts[i]), parts.length > count ? rank(parts[count + i]) : 0);
            entries.add(new Entry(rank, i));
            order = Contents.mix(order, rank);
        }
        entries.sort(Comparator.comparingLong(Entry::rank));
        List<@Nullable Object> sorted = new ArrayList<>(parts.length);
        for (int place = 0; place < count; place++) {
            Entry entry = entries.get(place);
            hasTies |= place > 0 && entry.rank() == entries.get(place - 1).rank();
            for (int i = entry.position(); i < parts.length; i += count) {
                sorted.add(parts[i]);
            }
        }
        return sorted;
    }

    private long rank(@Nullable Object element) {
        if (element == null || ClassLayout.of(element).kind() == ClassLayout.Kind.WHOLE) {
            return element instanceof Long number ? number : Objects.hashCode(element);
        }
        Integer number = numbers.get(element);
        if (number != null || width <= SORTING_WIDTH / 8) {
            return number == null ? 0 : number;
        }
        // Elements may hold tables in turn, and even the table that they are in, so each level reads less.
        Transcript excerpt = Transcript.excerpt(element, constants, width > SORTING_WIDTH ? SORTING_WIDTH : width / 4);
        size += excerpt.size();
        return excerpt.hash();
    }

    private void write(@Nullable Object word, long itsHash) {
        words.add(word);
        hash = Contents.mix(hash, itsHash);
        size++;
    }

    private void weaken(String assumption) {
        weakness = weakness.isPresent() ? weakness : Optional.of(assumption);
    }
}

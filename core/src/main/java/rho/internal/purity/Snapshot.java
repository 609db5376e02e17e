package rho.internal.purity;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Everything that some objects reach, as it was at one time. It keeps a shallow copy of each object on the way: if
 * none of those differs later, nothing has changed at any depth.
 */
public final class Snapshot {
    /** A longer array is hashed and not copied, to spare the heap. */
    private static final int LONGEST_COPY = 1 << 21;

    /** One object, or one field, and how to tell whether it is as it was. */
    private record Copy(String root, BooleanSupplier isIntact) {}

    private final List<Copy> copies = new ArrayList<>();
    private final Set<Object> seen = Contents.identitySet();

    /** The walk leaves these out of {@link #seen}. */
    private final List<Object> shortRows = new ArrayList<>();

    private final List<Class<?>> lambdas = new ArrayList<>();
    private Optional<String> unseenRoot = Optional.empty();
    private long size;

    /** Takes a state. */
    public static Snapshot ofState(Object state) {
        Snapshot snapshot = new Snapshot();
        snapshot.addObject("", state);
        return snapshot;
    }

    /** Takes a field of an object, or a static one, and all that it reaches. */
    void addField(String name, Field field, @Nullable Object owner) {
        Object before = Access.read(field, owner);
        if (!Modifier.isFinal(field.getModifiers())) {
            copies.add(new Copy(name, () -> isSame(before, Access.read(field, owner))));
            size++;
        }
        addObject(name, before);
    }

    /** Notes something that cannot be looked into. */
    void addUnseen(String name) {
        unseenRoot = unseenRoot.or(() -> Optional.of(name));
    }

    /** Leaves out an object that is watched in another way. */
    void exclude(Object object) {
        seen.add(object);
    }

    /** Takes all that an object reaches. */
    void addObject(String root, @Nullable Object first) {
        Contents.walk(first, seen, object -> {
            if (Contents.isPrimitiveArray(object)) {
                copies.add(new Copy(root, arrayCheck(object)));
                if (Contents.isShortRow(object)) {
                    shortRows.add(object);
                }
                size += 1 + Array.getLength(object) / Long.BYTES;
                return Contents.NONE;
            }
            ClassLayout layout = ClassLayout.of(object);
            if (layout.kind() != ClassLayout.Kind.WHOLE) {
                note(root, object);
            }
            if (layout.constant()) {
                return Contents.NONE;
            }
            @Nullable Object[] before = Contents.parts(object);
            if (!layout.fixed()) {
                copies.add(new Copy(root, () -> holdsStill(object, before)));
            }
            size += 1 + before.length;
            return before;
        });
    }

    private void note(String root, Object object) {
        if (object instanceof Contents.Unseen) {
            addUnseen(root);
        } else if (object.getClass().isHidden()) {
            lambdas.add(object.getClass());
        } else if (Equality.isOwnIdentity(object)) {
            seen.add(object);
        }
    }

    private static BooleanSupplier arrayCheck(Object array) {
        int length = Array.getLength(array);
        if (length > LONGEST_COPY) {
            long hash = Contents.hashOfArray(array);
            return () -> hash == Contents.hashOfArray(array);
        }
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        return () -> Objects.deepEquals(copy, array);
    }

    private static boolean holdsStill(Object object, @Nullable Object[] before) {
        @Nullable Object[] now = Contents.parts(object);
        List<Field> fields = ClassLayout.of(object).fields();
        for (int i = 0; i < before.length && before.length == now.length; i++) {
            if (!isSame(before[i], now[i]) && !(i < fields.size() && mayFillIn(fields.get(i), before[i]))) {
                return false;
            }
        }
        return before.length == now.length;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(@Nullable Object before, @Nullable Object now) {
        if (before == now || before == null) {
            return before == now;
        }
        // An object without equality is itself, however like another it is.
        return ClassLayout.of(before).kind() == ClassLayout.Kind.WHOLE
                ? before.equals(now)
                : !Equality.isOwnIdentity(before) && Contents.alike(before, now);
    }

    /** A collection keeps a view of itself in a transient field. */
    private static boolean mayFillIn(Field field, @Nullable Object before) {
        return before == null && Modifier.isTransient(field.getModifiers());
    }

    /** Whether an object was reached, and has an identity that could matter. */
    boolean holds(Object object) {
        if (!shortRows.isEmpty()) {
            seen.addAll(shortRows);
            shortRows.clear();
        }
        return seen.contains(object);
    }

    /** The classes of the lambdas that were reached. */
    List<Class<?>> lambdas() {
        return List.copyOf(lambdas);
    }

    /** About how many values were taken, which is also the work of one comparison. */
    public long size() {
        return size;
    }

    /** Whether anything that was reached could change at all. */
    public boolean canChange() {
        return !copies.isEmpty() || unseenRoot.isPresent();
    }

    int copyCount() {
        return copies.size();
    }

    /** The name under which something was taken that has changed, among the copies from one on. */
    Optional<String> changedRoot(int from) {
        for (Copy copy : copies.subList(from, copies.size())) {
            if (!copy.isIntact().getAsBoolean()) {
                return Optional.of(copy.root());
            }
        }
        return Optional.empty();
    }

    /** The names under which something was taken that has changed, among so many of the first copies. */
    Set<String> changedRoots(int count) {
        Set<String> roots = new HashSet<>();
        for (Copy copy : copies.subList(0, count)) {
            if (!roots.contains(copy.root()) && !copy.isIntact().getAsBoolean()) {
                roots.add(copy.root());
            }
        }
        return roots;
    }

    /** The name under which something was taken that cannot be looked into. */
    Optional<String> unseenRoot() {
        return unseenRoot;
    }

    /** Whether a change can be seen. */
    public boolean hasChanged() {
        return changedRoot(0).isPresent();
    }

    /** Whether all can be seen, and nothing has changed. */
    public boolean isIntact() {
        return unseenRoot.isEmpty() && !hasChanged();
    }
}

package rho.internal.purity;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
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
    private final List<Class<?>> lambdas = new ArrayList<>();
    private Optional<String> unseenRoot = Optional.empty();
    private long size;

    /** Takes a state. It may still fill in a field that is null or zero, as one that caches its hash does. */
    public static Snapshot ofState(Object state) {
        Snapshot snapshot = new Snapshot();
        snapshot.add("", state, true);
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

    /** Takes all that an object reaches. */
    void addObject(String name, @Nullable Object object) {
        add(name, object, false);
    }

    /** Notes something that cannot be looked into. */
    void addUnseen(String name) {
        unseenRoot = unseenRoot.or(() -> Optional.of(name));
    }

    /** Leaves out an object that is watched in another way. */
    void exclude(Object object) {
        seen.add(object);
    }

    private void add(String root, @Nullable Object first, boolean isState) {
        Contents.walk(first, seen, object -> {
            if (Contents.isPrimitiveArray(object)) {
                copies.add(new Copy(root, arrayCheck(object)));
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
                copies.add(new Copy(root, () -> holdsStill(object, before, isState)));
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

    private static boolean holdsStill(Object object, @Nullable Object[] before, boolean isState) {
        @Nullable Object[] now = Contents.parts(object);
        List<Field> fields = ClassLayout.of(object).fields();
        for (int i = 0; i < before.length && before.length == now.length; i++) {
            if (!isSame(before[i], now[i]) && !(i < fields.size() && mayFillIn(fields.get(i), before[i], isState))) {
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

    /** A collection keeps a view of itself in a transient field, and a state may keep its hash in any. */
    private static boolean mayFillIn(Field field, @Nullable Object before, boolean isState) {
        if (isState && !ClassLayout.isOfJdk(field.getDeclaringClass())) {
            return before == null || List.of(0, 0L, false).contains(before);
        }
        return before == null && Modifier.isTransient(field.getModifiers());
    }

    /** The class of something that another snapshot has reached too, and that can be told apart only by its identity. */
    Optional<String> identitySharedWith(Snapshot other, Object except) {
        for (Object object : seen) {
            if (Equality.isOwnIdentity(object) && !object.equals(except) && other.seen.contains(object)) {
                return Optional.of(object.getClass().getSimpleName());
            }
        }
        return Optional.empty();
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

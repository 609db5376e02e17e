package rho.internal.purity;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that an object reaches, as it was at one time. It makes copies of that, or puts the objects themselves back.
 * A copy shares among its objects just what the original did. What cannot change is not copied.
 */
final class Saved {
    /** Stands for a saved object among the parts of another. */
    private static final class Link {
        final Piece piece;
        int partsSeen;

        /** Its place in {@link #order}, once it has one. */
        int index = -1;

        boolean needsNoCopy;

        Link(Piece piece) {
            this.piece = piece;
        }
    }

    /** Each object comes after those that it refers to, but where that leads round in a circle. */
    private final List<Link> order = new ArrayList<>();

    private final @Nullable Object[] root;
    private boolean hasCircles;

    /** The constants are objects that never change. The chains may be of any length, so nothing here recurses. */
    Saved(Object object, Predicate<Object> constants) {
        root = new Object[] {object};
        IdentityHashMap<Object, Link> links = new IdentityHashMap<>();
        Deque<Link> path = new ArrayDeque<>();
        link(root, 0, links, path, constants);
        while (!path.isEmpty()) {
            Link last = path.element();
            if (last.partsSeen < last.piece.parts.length) {
                link(last.piece.parts, last.partsSeen++, links, path, constants);
            } else {
                finish(path.pop());
            }
        }
        unlinkConstants(root);
    }

    private void link(
            @Nullable Object[] parts,
            int at,
            IdentityHashMap<Object, Link> links,
            Deque<Link> path,
            Predicate<Object> constants) {
        Object part = parts[at];
        if (part == null || isAlwaysShared(part) || constants.test(part)) {
            return;
        }
        Link link = links.get(part);
        if (link == null) {
            link = new Link(Piece.of(part));
            links.put(part, link);
            path.push(link);
        } else {
            hasCircles |= link.index < 0 && !link.needsNoCopy;
        }
        parts[at] = link;
    }

    private static boolean isAlwaysShared(Object object) {
        ClassLayout layout = ClassLayout.of(object);
        return layout.constant()
                || object instanceof Enum<?>
                || layout.kind() == ClassLayout.Kind.UNSEEN
                || (layout.kind() == ClassLayout.Kind.CLOSED
                        && object.getClass().isHidden())
                || (object.getClass().isArray() && Array.getLength(object) == 0);
    }

    private void finish(Link link) {
        link.needsNoCopy = unlinkConstants(link.piece.parts) && link.piece.isFixed();
        if (!link.needsNoCopy) {
            link.index = order.size();
            order.add(link);
        }
    }

    /** Returns whether no link is left. */
    private static boolean unlinkConstants(@Nullable Object[] parts) {
        boolean isConstant = true;
        for (int i = 0; i < parts.length; i++) {
            if (parts[i] instanceof Link link) {
                parts[i] = link.needsNoCopy ? link.piece.original : link;
                isConstant &= link.needsNoCopy;
            }
        }
        return isConstant;
    }

    /** How many objects could change. */
    int size() {
        return order.size();
    }

    /** Makes each object what it was, and returns the first. */
    Object putBack() {
        Function<Link, Object> originals = link -> link.piece.original;
        for (boolean isLate : new boolean[] {false, true}) {
            for (Link link : order) {
                if (link.piece.readsItsParts() == isLate) {
                    link.piece.putBack(Objects.requireNonNull(resolved(link.piece.parts, originals)));
                }
            }
        }
        return first(originals);
    }

    Object copy() {
        @Nullable Object[] made = new Object[order.size()];
        Function<Link, @Nullable Object> copies = link -> made[link.index];
        for (Link link : order) {
            made[link.index] = link.piece.blank();
        }
        // In a circle, a key may be incomplete until all else is.
        assemble(order.stream().filter(link -> !isLate(link)).toList(), made);
        assemble(order.stream().filter(this::isLate).toList(), made);
        HashTables.mend(order.stream()
                .map(link -> Objects.requireNonNull(made[link.index]))
                .toList());
        for (Link link : order) {
            if (link.piece.isFixed()
                    && !link.piece.holds(
                            Objects.requireNonNull(made[link.index]),
                            Objects.requireNonNull(resolved(link.piece.parts, copies)))) {
                throw new CannotCopy(link.piece.original, null);
            }
        }
        return first(copies);
    }

    private boolean isLate(Link link) {
        return hasCircles && link.piece.readsItsParts();
    }

    /** One that refers to an object which has no blank waits until that is made. */
    private static void assemble(List<Link> links, @Nullable Object[] made) {
        for (List<Link> waiting = links; !waiting.isEmpty(); ) {
            List<Link> later = new ArrayList<>();
            for (Link link : waiting) {
                @Nullable Object[] parts = resolved(link.piece.parts, part -> made[part.index]);
                if (parts == null) {
                    later.add(link);
                    continue;
                }
                try {
                    made[link.index] = link.piece.assemble(made[link.index], parts);
                } catch (RuntimeException e) {
                    throw new CannotCopy(link.piece.original, e);
                }
            }
            if (later.size() == waiting.size()) {
                throw new CannotCopy(later.get(0).piece.original, null);
            }
            waiting = later;
        }
    }

    private Object first(Function<Link, ? extends @Nullable Object> objects) {
        return Objects.requireNonNull(root[0] instanceof Link link ? objects.apply(link) : root[0]);
    }

    /** Some parts with an object for each link, or null if one is still missing. */
    private static @Nullable Object @Nullable [] resolved(
            @Nullable Object[] parts, Function<Link, ? extends @Nullable Object> objects) {
        @Nullable Object[] resolved = parts.clone();
        for (int i = 0; i < parts.length; i++) {
            if (parts[i] instanceof Link link && (resolved[i] = objects.apply(link)) == null) {
                return null;
            }
        }
        return resolved;
    }
}

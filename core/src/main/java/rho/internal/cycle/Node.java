package rho.internal.cycle;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rho.internal.purity.Equality;
import rho.internal.purity.Mistakes;

/**
 * An element of a {@link Trail}, with its step. Nodes are equal when their keys are.
 *
 * <p>A node's hash is also its seal: once taken, it is taken again whenever the node is relied on, and a difference
 * shows that the plugin changed the state in place.
 */
public final class Node<T> {
    /** What is compared of an element, and whether that needs a fingerprint because its own hash ignores contents. */
    record View<T>(Function<T, ?> key, boolean opaque) {}

    private final View<T> view;
    private final long step;
    private final T element;
    private long seal;
    private boolean sealed;

    Node(View<T> view, long step, T element) {
        this.view = view;
        this.step = step;
        this.element = element;
    }

    /** Another element of the same trail. */
    Node<T> at(long step, T element) {
        return new Node<>(view, step, element);
    }

    public long step() {
        return step;
    }

    public T element() {
        return element;
    }

    Object key() {
        return view.key().apply(element);
    }

    public long seal() {
        if (!sealed) {
            seal = hash();
            sealed = true;
        }
        return seal;
    }

    public void checkSeal() {
        if (sealed && seal != hash()) {
            throw Mistakes.failure(Mistakes.changedInPlace(step));
        }
    }

    private long hash() {
        return view.opaque() ? Equality.fingerprint(key()) : key().hashCode();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(seal());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Node<?> node)) {
            return false;
        }
        if (key().equals(node.key())) {
            return true;
        }
        if (view.opaque() && seal() == node.seal()) {
            throw Mistakes.failure(
                    Mistakes.noEquality(Equality.identityPart(key()).orElse("a part of it")));
        }
        return false;
    }
}

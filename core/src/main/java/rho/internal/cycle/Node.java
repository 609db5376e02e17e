package rho.internal.cycle;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rho.internal.purity.StartOver;

/**
 * An element of a {@link Trail}, with its step. Nodes are equal when their keys are.
 *
 * <p>A node's hash is also its seal: once taken, it is taken again whenever the node is relied on, and a difference
 * shows that the state is no value, so the run starts over.
 */
public final class Node<T> {

    private final Function<T, ?> key;
    private final long step;
    private final T element;
    private long seal;
    private boolean sealed;

    Node(Function<T, ?> key, long step, T element) {
        this.key = key;
        this.step = step;
        this.element = element;
    }

    /** Another element of the same trail. */
    Node<T> at(long step, T element) {
        return new Node<>(key, step, element);
    }

    public long step() {
        return step;
    }

    public T element() {
        return element;
    }

    Object key() {
        return key.apply(element);
    }

    public long seal() {
        if (!sealed) {
            seal = key().hashCode();
            sealed = true;
        }
        return seal;
    }

    public void checkSeal() {
        if (sealed && seal != key().hashCode()) {
            throw StartOver.notAValue();
        }
    }

    @Override
    public int hashCode() {
        return Long.hashCode(seal());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Node<?> node && key().equals(node.key());
    }
}

package rho.internal.cycle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.spi.Lap;

/**
 * The sequence x, f(x), f(f(x)), ..., with a memory of what has been walked.
 *
 * <p>At first it keeps every element. When they grow too many or the heap too full, it keeps only a few, evenly
 * spaced, and doubles the spacing whenever they double. Any step is then a short walk from one that was kept:
 *
 * <pre>
 * spacing 1   o o o o o o o o
 * spacing 2   o . o . o . o . o . o . o . o .
 * spacing 4   o . . . o . . . o . . . o . . . o . . .
 * </pre>
 */
public final class Trail<T> {
    private static final int MANY = 1 << 20;
    private static final int FEW = 64;
    private static final int FEWEST = 4;

    private final UnaryOperator<T> rule;
    private final Node.View<T> view;
    private final Clock clock;
    private final long heapCeiling;

    /** Element i is step i times the spacing, which is a power of two. */
    private List<Node<T>> kept = new ArrayList<>();

    private long spacing;
    private int capacity = MANY;
    private long nextHeapCheck = FEWEST;
    private Node<T> furthest;
    private Node<T> latest;

    /** Keeps every element at first. The key is the part of an element that must repeat. */
    public Trail(T first, UnaryOperator<T> rule, Function<T, ?> key, Clock clock) {
        this(first, rule, key, clock, 1);
    }

    Trail(T first, UnaryOperator<T> rule, Function<T, ?> key, Clock clock, long spacing) {
        this.rule = rule;
        this.view = new Node.View<>(key, Contents.identityPart(key.apply(first)).isPresent());
        this.clock = clock;
        this.spacing = spacing;
        long used = usedHeap();
        this.heapCeiling = used + (Runtime.getRuntime().maxMemory() - used) / 3;
        this.furthest = new Node<>(view, 0, first);
        this.latest = furthest;
        furthest.seal();
        kept.add(furthest);
    }

    /** The last step that has been computed. */
    public long walked() {
        return furthest.step();
    }

    Node<T> furthest() {
        return furthest;
    }

    List<Node<T>> kept() {
        return kept;
    }

    public Node<T> at(long step) {
        Node<T> node = step >= walked() ? furthest : kept.get((int) (step / spacing));
        if (latest.step() <= step && latest.step() > node.step()) {
            node = latest;
        }
        node.checkSeal();
        while (node.step() < step) {
            node = next(node);
        }
        latest = node;
        return node;
    }

    Node<T> next(Node<T> node) {
        clock.tick();
        long step = node.step() + 1;
        if (step == nextKept(node.step()) && step <= walked()) {
            return kept.get((int) (step / spacing));
        }
        return resume(node, step, Faults.present(rule.apply(node.element()), "step"));
    }

    /** The next step after one at which the trail wants to {@link #resume}. */
    long nextKept(long step) {
        return (step | (spacing - 1)) + 1;
    }

    /** Takes an element that the caller has stepped to by itself, from a node and no further than the next kept step. */
    Node<T> resume(Node<T> from, long step, T element) {
        from.checkSeal();
        Node<T> node = new Node<>(view, step, element);
        if (step > walked()) {
            furthest = node;
            if ((step & (spacing - 1)) == 0) {
                keep(node);
            }
        }
        return node;
    }

    private void keep(Node<T> node) {
        node.seal();
        kept.add(node);
        if (node.step() >= nextHeapCheck) {
            nextHeapCheck = node.step() + 1 + node.step() / 4;
            if (usedHeap() > heapCeiling) {
                capacity = Math.max(FEWEST, Math.min(FEW, kept.size() / 2));
            }
        }
        if (kept.size() > MANY) {
            capacity = FEW;
        }
        while (kept.size() > capacity) {
            List<Node<T>> thinner = new ArrayList<>();
            for (int i = 0; i < kept.size(); i += 2) {
                thinner.add(kept.get(i));
            }
            kept = thinner;
            spacing *= 2;
        }
    }

    /** This counts garbage too. Thinning too early costs a little time, and never an answer. */
    private static long usedHeap() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** Compares the keys at both ends of a lap, exactly. */
    boolean closes(Lap lap) {
        Node<T> start = at(lap.start());
        start.seal();
        Node<T> end = at(lap.start() + lap.period());
        start.checkSeal();
        return start.equals(end);
    }

    /** Equal states prove a loop only if the rule is a pure function. This looks for signs that it is not. */
    void audit(long step) {
        Node<T> node = at(step);
        if (!view.opaque()) {
            Contents.identityPart(node.key()).ifPresent(type -> {
                throw Faults.noEquality(type);
            });
        }
        Node<T> next = at(step + 1);
        // A rule that returns its own argument may have changed it in a way that a weak hash does not show.
        boolean watch = isSame(node.key(), next.key());
        long contents = watch ? Contents.fingerprint(node.key()) : 0;
        for (int again = 0; again < 2; again++) {
            Node<T> repeated = new Node<>(view, step + 1, rule.apply(node.element()));
            node.checkSeal();
            if (watch && contents != Contents.fingerprint(node.key())) {
                throw Faults.changed(step);
            }
            if (!repeated.equals(next)) {
                throw Faults.notDeterministic(step);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(Object one, Object other) {
        return one == other;
    }
}

package rho.internal.cycle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rho.internal.purity.Equality;
import rho.internal.purity.Mistakes;
import rho.internal.purity.StartOver;
import rho.spi.Lap;

/**
 * The sequence x, f(x), f(f(x)), ..., with a memory of what has been walked.
 *
 * <p>At first it keeps every element. Whenever it has too many, it drops every other one and doubles the spacing. Any
 * step is then a short walk from one that was kept:
 *
 * <pre>
 * spacing 1   o o o o o o o o
 * spacing 2   o . o . o . o . o . o . o . o .
 * spacing 4   o . . . o . . . o . . . o . . . o . . .
 * </pre>
 */
public final class Trail<T> implements Walk<T> {
    private final UnaryOperator<T> rule;
    private final Clock clock;
    private final SpotChecks checks;

    private @Nullable HeapBudget budget;

    /** Element i is step i times the spacing, which is a power of two. */
    private List<Node<T>> kept = new ArrayList<>();

    private long spacing;
    private Node<T> furthest;
    private Node<T> latest;

    /** The key is the part of an element that must repeat. */
    public Trail(T first, UnaryOperator<T> rule, Function<T, ?> key, long spacing, Clock clock, SpotChecks checks) {
        this.checks = checks;
        this.rule = rule;
        this.clock = clock;

        this.spacing = spacing;
        // To read the heap takes longer than a quick run does, so a trail that keeps few elements puts that off.
        this.budget = spacing == 1 ? new HeapBudget() : null;
        this.furthest = new Node<>(key, 0, first);
        if (Equality.identityPart(furthest.key()).isPresent()) {
            throw StartOver.notAValue();
        }
        this.latest = furthest;
        furthest.seal();
        kept.add(furthest);
    }

    @Override
    public long walked() {
        return furthest.step();
    }

    List<Node<T>> kept() {
        return kept;
    }

    long spacing() {
        return spacing;
    }

    @Override
    public T at(long step) {
        Node<T> node = node(step);
        checks.used(node);
        return node.element();
    }

    /** The keys of the elements. Each such walk keeps its own place, so two can go side by side. */
    Walk<Object> keys() {
        return new Walk<>() {
            private Node<T> here = kept.get(0);

            @Override
            public Object at(long step) {
                here = step == here.step() + 1 ? next(here) : node(step);
                return here.key();
            }

            @Override
            public long walked() {
                return Trail.this.walked();
            }

            @Override
            public Walk<Object> another() {
                return keys();
            }
        };
    }

    public Node<T> node(long step) {
        Node<T> node = step >= walked() ? furthest : keptUpTo(step);
        if (latest.step() <= step && latest.step() > node.step()) {
            node = latest;
        }
        node.checkSeal();
        while (node.step() < step) {
            node = advance(node, Math.min(step, nextKept(node.step())));
            latest = node;
        }
        return node;
    }

    private Node<T> keptUpTo(long step) {
        return kept.get((int) (step >> Long.numberOfTrailingZeros(spacing)));
    }

    public Node<T> next(Node<T> node) {
        long step = node.step() + 1;
        if (step == nextKept(node.step()) && step <= walked()) {
            clock.tick();
            return keptUpTo(step);
        }
        return advance(node, step);
    }

    private Node<T> advance(Node<T> from, long step) {
        T element = from.element();
        for (long left = step - from.step(); left > 0; ) {
            int count = (int) Math.min(left, clock.stride());
            element = stepped(element, count);
            clock.tick(count);
            left -= count;
        }
        return resume(from, step, element);
    }

    /** The hot loop of a long run, which does nothing but step. */
    T stepped(T from, int count) {
        T element = from;
        for (int i = 0; i < count; i++) {
            element = Mistakes.refuseNull(rule.apply(element), "step");
        }
        return element;
    }

    @Override
    public long scan(long first, long last, Predicate<? super T> test) {
        if (first > last) {
            return first;
        }
        Node<T> node = node(first);
        boolean passes = test.test(node.element());
        while (!passes && node.step() < last) {
            long room = Math.min(last, nextKept(node.step())) - node.step();
            Stretch<T> stretch = steppedUntil(test, node.element(), (int) Math.min(room, clock.stride()));
            node = resume(node, node.step() + stretch.steps, stretch.end);
            latest = node;
            clock.tick(stretch.steps);
            // The last element is tested only now that it is sealed, so that a test which changes it is caught.
            passes = stretch.passes || test.test(node.element());
        }
        return passes ? node.step() : last + 1;
    }

    private record Stretch<T>(T end, int steps, boolean passes) {}

    /** The hot loop of a long question, which does nothing but step and test. It leaves the last step untested. */
    private Stretch<T> steppedUntil(Predicate<? super T> test, T from, int most) {
        UnaryOperator<T> step = rule;
        T element = Mistakes.refuseNull(step.apply(from), "step");
        int steps = 1;
        for (; steps < most && !test.test(element); steps++) {
            element = Mistakes.refuseNull(step.apply(element), "step");
        }
        return new Stretch<>(element, steps, steps < most);
    }

    /** The next step after one at which the trail wants to {@link #resume}. */
    public long nextKept(long step) {
        return (step | (spacing - 1)) + 1;
    }

    /** Takes an element that the caller has stepped to by itself, from a node and no further than the next kept step. */
    public Node<T> resume(Node<T> from, long step, T element) {
        from.checkSeal();
        Node<T> node = from.at(step, element);
        if (step > walked()) {
            if ((step & (spacing - 1)) == 0) {
                keep(node);
                furthest = node;
                checks.kept(node); // This may end the work.
            }
            furthest = node;
        }
        return node;
    }

    private void keep(Node<T> node) {
        node.seal();

        kept.add(node); // Only now, since that may end the work, and no step may be missing or there twice.
        if (kept.size() <= HeapBudget.FEWEST) {
            return;
        }
        budget = budget == null ? new HeapBudget() : budget;
        while (kept.size() > budget.capacity(node.step(), kept.size())) {
            List<Node<T>> thinner = new ArrayList<>();
            for (int i = 0; i < kept.size(); i += 2) {
                thinner.add(kept.get(i));
            }
            kept = thinner;
            spacing *= 2;
        }
    }

    /** Compares the keys at both ends of a lap, exactly. */
    public boolean closes(Lap lap) {
        Node<T> start = node(lap.start());
        start.seal();
        Node<T> end = node(lap.start() + lap.period());
        start.checkSeal();
        return start.equals(end);
    }
}

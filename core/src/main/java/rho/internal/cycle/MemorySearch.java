package rho.internal.cycle;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rho.spi.Lap;

/**
 * The default search, which looks elements up among those that the trail has kept.
 *
 * <p>While the trail keeps them all, each is looked up, and the first repeat is seen at once. Later it keeps one in s.
 * Of any s steps in a row that are a lap into the loop, one then equals a kept step. So it is enough to look up s steps
 * now and then, and the steps in between are neither hashed nor compared:
 *
 * <pre>
 * kept        o . . . o . . . o . . . o . . . o . . . o . . .
 * looked up           x x x x                         x x x x
 * </pre>
 */
final class MemorySearch<T> implements LapSearch {
    /** Between two stretches that are looked up, the walk grows by one part in this many. */
    private static final int GROWTH = 16;

    /** It also grows by at least this many spacings, which matters only if the trail began with few states. */
    private static final int LEAST_GAP = 6;

    private final Trail<T> trail;
    private final Map<Node<T>, Node<T>> index = new HashMap<>();
    private long indexedSpacing;
    private int indexed;
    private Node<T> now;
    private long stretchStart;
    private long stretchEnd;

    MemorySearch(Trail<T> trail) {
        this.trail = trail;
        this.now = trail.node(0);
    }

    @Override
    public Optional<Lap> within(long limit) {
        while (now.step() < limit) {
            if (now.step() >= stretchEnd) {
                planStretch();
            }
            if (now.step() < stretchStart) {
                now = trail.node(Math.min(limit, stretchStart));
                now.seal();
                continue;
            }
            indexKept();
            now = trail.next(now);
            Node<T> then = index.get(now);
            if (then != null) {
                return Optional.of(new Lap(then.step(), now.step() - then.step()));
            }
        }
        return Optional.empty();
    }

    private void planStretch() {
        long gap = Math.max(now.step() / GROWTH, LEAST_GAP * trail.spacing());
        stretchStart = trail.spacing() == 1 ? now.step() : now.step() + gap;
        stretchEnd = stretchStart + trail.spacing();
    }

    private void indexKept() {
        if (indexedSpacing != trail.spacing()) {
            indexedSpacing = trail.spacing();
            stretchEnd = now.step() + indexedSpacing;
            index.clear();
            indexed = 0;
        }
        List<Node<T>> kept = trail.kept();
        for (; indexed < kept.size() && kept.get(indexed).step() <= now.step(); indexed++) {
            index.put(kept.get(indexed), kept.get(indexed));
        }
    }
}

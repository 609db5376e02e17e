package rho.internal.cycle;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rho.spi.Lap;

/**
 * The default search: each new element is looked up among those that the trail has kept. While it keeps them all, the
 * first repeat is seen at once. When it keeps few, memory is constant, and the repeat is seen at most one spacing late.
 */
public final class MemorySearch<T> implements LapSearch {
    private final Trail<T> trail;
    private Map<Node<T>, Node<T>> index = new HashMap<>();
    private int indexed;

    public MemorySearch(Trail<T> trail) {
        this.trail = trail;
    }

    @Override
    public Optional<Lap> within(long limit) {
        while (trail.walked() < limit) {
            indexKept();
            Node<T> now = trail.next(trail.furthest());
            Node<T> then = index.get(now);
            if (then != null) {
                return Optional.of(Laps.proved(trail, new Lap(then.step(), now.step() - then.step())));
            }
        }
        return Optional.empty();
    }

    private void indexKept() {
        List<Node<T>> kept = trail.kept();
        if (kept.size() < indexed) {
            index = new HashMap<>();
            indexed = 0;
        }
        for (; indexed < kept.size(); indexed++) {
            index.put(kept.get(indexed), kept.get(indexed));
        }
    }
}

package rho.internal.model.parts;

import java.util.List;
import rho.internal.cycle.Walk;

/** The plain steps of all parts, side by side. */
record PartsWalk<P>(List<Walk<P>> parts) implements Walk<List<P>> {
    @Override
    public List<P> at(long step) {
        return parts.stream().map(part -> part.at(step)).toList();
    }

    @Override
    public long walked() {
        return parts.stream().mapToLong(Walk::walked).min().orElse(0);
    }

    @Override
    public boolean isLive() {
        return parts.stream().anyMatch(Walk::isLive);
    }

    @Override
    public void handOver() {
        parts.forEach(Walk::handOver);
    }

    @Override
    public Walk<List<P>> another() {
        return new PartsWalk<>(parts.stream().map(Walk::another).toList());
    }
}

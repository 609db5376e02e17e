package rho.internal.cycle;

import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rho.internal.purity.Contents;
import rho.internal.purity.Transcript;
import rho.spi.Lap;

/**
 * Decides what a lap between two equal states is worth. It is a proof if the two also hold the same things. If they do
 * not, as where equals leaves out a field, the walk goes on and the contents are searched.
 */
final class LapAudit<T> implements LapSearch {
    private final Trail<T> trail;
    private final LapSearch byEquals;
    private final Predicate<Object> constants;
    private @Nullable ContentSearch byContents;
    private Optional<String> assumption = Optional.empty();

    LapAudit(Trail<T> trail, LapSearch byEquals, Predicate<Object> constants) {
        this.trail = trail;
        this.byEquals = byEquals;
        this.constants = constants;
    }

    @Override
    public Optional<Lap> within(long limit) {
        if (byContents == null) {
            Optional<Lap> lap = byEquals.within(limit);
            if (lap.isEmpty() || hasAlikeEnds(lap.get())) {
                return lap;
            }
            byContents = new ContentSearch(trail.keys(), lap.get().start(), constants);
        }
        return byContents.within(limit);
    }

    private boolean hasAlikeEnds(Lap lap) {
        Object start = trail.node(lap.start()).key();
        assumption = Transcript.of(start, constants).weakness();
        return Contents.alike(start, trail.node(lap.start() + lap.period()).key());
    }

    @Override
    public Optional<String> assumption() {
        return byContents == null ? assumption : byContents.assumption();
    }

    @Override
    public Lap least(Lap lap) {
        return byContents == null ? lap : byContents.least(lap);
    }

    @Override
    public Lap shown(Lap lap) {
        return byContents == null ? lap : LeastLap.ofEquals(trail.keys(), lap);
    }
}

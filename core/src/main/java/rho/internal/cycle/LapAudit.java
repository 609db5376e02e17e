package rho.internal.cycle;

import java.util.Optional;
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
    private final RunContext context;
    private @Nullable ContentSearch byContents;
    private Optional<String> assumption = Optional.empty();

    LapAudit(Trail<T> trail, LapSearch byEquals, RunContext context) {
        this.trail = trail;
        this.byEquals = byEquals;
        this.context = context;
    }

    @Override
    public Optional<Lap> within(long limit) {
        if (byContents == null) {
            Optional<Lap> proposed = byEquals.within(limit);
            if (proposed.isEmpty()) {
                return proposed;
            }
            context.lengths().noteALoop();
            Lap lap = Laps.least(StepAudit.passed(trail, proposed.get(), context), trail::closes);
            if (hasAlikeEnds(lap)) {
                return Optional.of(lap);
            }
            byContents = new ContentSearch(trail.keys(), lap.start(), context);
        }
        return byContents.within(limit);
    }

    private boolean hasAlikeEnds(Lap lap) {
        Object start = trail.node(lap.start()).key();
        assumption = Transcript.of(start, context.keeper()::isConstant).weakness();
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
        return byContents == null ? lap : LeastLap.ofEquals(trail.keys(), trail.keys(), lap);
    }
}

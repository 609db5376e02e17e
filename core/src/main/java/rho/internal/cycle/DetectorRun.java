package rho.internal.cycle;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rho.internal.purity.Mistakes;
import rho.spi.CycleDetector;
import rho.spi.Lap;
import rho.spi.Moment;
import rho.spi.PluginException;

/** Leads a detector along a trail. The detector sees moments only, so it cannot touch a state or forge a step. */
public final class DetectorRun<T> {
    private final Trail<T> trail;
    private final CycleDetector detector;
    private long limit;
    private long reached;

    public DetectorRun(Trail<T> trail, CycleDetector detector) {
        this.trail = trail;
        this.detector = detector;
    }

    /**
     * Returns the detector's proposal, which lies within the steps that it walked but is otherwise unchecked. A detector
     * cannot resume, so it starts again only if it may go twice as far.
     */
    private Optional<Lap> propose(long limit) {
        if (limit / 2 < reached || limit == 0) {
            return Optional.empty();
        }
        this.limit = limit;
        Lap lap;
        try {
            lap = Mistakes.refuseNull(detector.find(new TrailMoment(trail.node(0))), detector.name() + "'s find");
        } catch (FarEnough e) {
            return Optional.empty();
        }
        if (lap.start() < 0 || lap.period() < 1 || lap.period() > reached - lap.start()) {
            throw refused(lap, "which is not within the " + reached + " steps that it walked");
        }
        return Optional.of(lap);
    }

    /** As {@link #propose}, but the keys at the lap's two ends are equal. */
    public Optional<Lap> proposeClosed(long limit) {
        Optional<Lap> lap = propose(limit);
        if (lap.isPresent() && !trail.closes(lap.get())) {
            throw refused(lap.get(), "but the states at its two ends differ");
        }
        return lap;
    }

    private PluginException refused(Lap lap, String reason) {
        return new PluginException("the detector " + detector.name() + " proposed a lap with start " + lap.start()
                + " and period " + lap.period() + ", " + reason);
    }

    private static final class FarEnough extends RuntimeException {
        private static final long serialVersionUID = 1L;

        FarEnough() {
            super("the engine has the step that it needs", null, false, false);
        }
    }

    private final class TrailMoment implements Moment {
        private final Node<T> node;

        TrailMoment(Node<T> node) {
            this.node = node;
        }

        @Override
        public long step() {
            return node.step();
        }

        @Override
        public Moment next() {
            if (node.step() >= limit) {
                throw new FarEnough();
            }
            Node<T> next = trail.next(node);
            reached = Math.max(reached, next.step());
            return new TrailMoment(next);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof DetectorRun<?>.TrailMoment moment && node.equals(moment.node);
        }

        @Override
        public int hashCode() {
            return node.hashCode();
        }
    }
}

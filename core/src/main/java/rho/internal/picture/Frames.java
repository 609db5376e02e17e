package rho.internal.picture;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import rho.grid.Grid;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.load.Context;
import rho.spi.Cycle;
import rho.spi.FrameDetector;
import rho.spi.Search.Hit;

/** The frames of a run, as one detector sees them. All that a search knows of the run's loop comes through here. */
public final class Frames<S> {
    /** A batch of states that wait to be scored holds about this many occupied cells. */
    private static final int BATCH_CELLS = 1 << 20;

    private static final int LARGEST_BATCH = 2048;

    final FrameDetector detector;
    final String detectorName;
    private final Orbit<S> orbit;
    private final boolean isLive;
    private final Clock clock;
    private final Function<S, Grid> picture;
    private final ClassLoader detectorLoader;
    private LongFunction<S> states;

    public Frames(
            Orbit<S> orbit,
            Function<S, Grid> picture,
            FrameDetector detector,
            String detectorName,
            ClassLoader detectorLoader,
            Clock clock) {
        this.detectorName = detectorName;
        this.detectorLoader = detectorLoader;
        this.orbit = orbit;
        this.isLive = orbit.walk().isLive();
        this.states = orbit.states();
        this.picture = picture;
        this.detector = detector;
        this.clock = clock;
    }

    /** The run's loop, if it is known or shows without walking past a step. */
    Optional<Cycle> cycle(long limit) {
        orbit.loopWithin(limit).ifPresent(known -> orbit.parts().forEach(part -> part.leastLoopWithin(0)));
        Optional<Loop> loop = orbit.leastLoopWithin(limit);
        states = orbit.states();
        return loop.map(Loop::cycle);
    }

    /** Whether every lap of the run's loop shows the same frames. It need not where only a shape or a value repeats. */
    boolean wholeStateRepeats() {
        return orbit.loopWithin(0).filter(Loop::isWhole).isPresent();
    }

    boolean hasParts() {
        return !orbit.parts().isEmpty();
    }

    /** The period of each independent part. The run's loop must be known. */
    List<BigInteger> partPeriods() {
        List<BigInteger> periods = new ArrayList<>();
        for (Orbit<?> part : orbit.parts()) {
            periods.add(part.loopWithin(0).orElseThrow().period());
        }
        return periods;
    }

    Grid at(BigInteger step) {
        clock.tick();
        return picture.apply(state(step, 0));
    }

    /** A picture is drawn later, on any thread, unless its state holds only until the next step. */
    private Supplier<Grid> pictureOf(S state) {
        if (!isLive) {
            return () -> picture.apply(state);
        }
        Grid drawn = picture.apply(state);
        return () -> drawn;
    }

    /** The state so many steps after another. */
    private S state(BigInteger step, int later) {
        return step.bitLength() < Long.SIZE - 1
                ? states.apply(step.longValue() + later)
                : orbit.state(step.add(BigInteger.valueOf(later))).value();
    }

    Hit score(BigInteger step) {
        return new Hit(step, score(at(step)));
    }

    /** An infinite score is made finite, so that scores can be subtracted, and there is only one zero. */
    double score(Grid frame) {
        double score = Context.within(detectorLoader, () -> detector.score(frame));
        return Math.max(-1e150, Math.min(1e150, score)) + 0.0;
    }

    /** Scores consecutive steps. One thread walks; all cores draw and score, each into its own slot. */
    public double[] scan(BigInteger first, int count) {
        double[] scores = new double[count];
        int cores = Runtime.getRuntime().availableProcessors();
        int batch =
                Math.max(cores, Math.min(LARGEST_BATCH, BATCH_CELLS / (at(first).count() + 1)));
        for (int done = 0; done < count; done += batch) {
            List<Supplier<Grid>> waiting = new ArrayList<>();
            for (int i = done; i < Math.min(count, done + batch); i++) {
                waiting.add(pictureOf(state(first, i)));
            }
            int offset = done;
            inParallel(
                    waiting.size(),
                    i -> scores[offset + i] = score(waiting.get(i).get()));
        }
        return scores;
    }

    void inParallel(int count, IntConsumer task) {
        ClassLoader puzzleLoader = Thread.currentThread().getContextClassLoader();
        IntStream.range(0, count).parallel().forEach(i -> {
            clock.check();
            Context.run(puzzleLoader, () -> task.accept(i));
        });
    }
}

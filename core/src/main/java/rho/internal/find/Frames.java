package rho.internal.find;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import rho.grid.Grid;
import rho.internal.cycle.Clock;
import rho.internal.load.Context;
import rho.internal.orbit.Orbit;
import rho.spi.FrameDetector;

/** The frames of a run, as one detector sees them. */
public final class Frames<S> {
    /** A batch of states that wait to be scored holds about this many occupied cells. */
    private static final int BATCH_CELLS = 1 << 20;

    private static final int LARGEST_BATCH = 2048;

    final Orbit<S> orbit;
    final FrameDetector detector;
    final Clock clock;
    private final Function<S, Grid> picture;
    private final ClassLoader detectorLoader;

    public Frames(
            Orbit<S> orbit,
            Function<S, Grid> picture,
            FrameDetector detector,
            ClassLoader detectorLoader,
            Clock clock) {
        this.detectorLoader = detectorLoader;
        this.orbit = orbit;
        this.picture = picture;
        this.detector = detector;
        this.clock = clock;
    }

    Grid at(BigInteger step) {
        return picture.apply(orbit.state(step).it());
    }

    Scored score(BigInteger step) {
        clock.tick();
        return new Scored(step, score(at(step)));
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
            List<S> states = new ArrayList<>();
            for (long i = done; i < Math.min(count, (long) done + batch); i++) {
                states.add(orbit.state(first.add(BigInteger.valueOf(i))).it());
            }
            int offset = done;
            inParallel(states.size(), i -> scores[offset + i] = score(picture.apply(states.get(i))));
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

package rho.internal.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import rho.grid.Grid;
import rho.spi.Search.Hit;

/**
 * Measures luck directly, where the run's own frames cannot: a candidate's tiles are put down at random, and scored.
 * Each random frame has its own seed, so the outcome is the same on any number of cores.
 */
final class RandomFrames {
    /** So few cells can land together by luck, and their scores come in a few jumps that fit no tail. */
    static final int FEW_CELLS = 24;

    private static final int SAMPLE = 256;
    private static final int MOST_FRAMES = 100_000;
    private static final long MOST_CELLS = 400_000_000;

    private final Frames<?> frames;
    private final double score;
    private final double searched;
    private final List<Integer> tiles = new ArrayList<>();
    private final Grid empty;

    /** Takes a candidate that was the best of so many frames. */
    RandomFrames(Frames<?> frames, Hit candidate, double searched) {
        this.frames = frames;
        this.score = candidate.score();
        this.searched = searched;
        Grid frame = frames.at(candidate.step());
        frame.forEach((x, y, tile) -> tiles.add(tile));
        this.empty = frame.edit(canvas -> frame.forEach((x, y, tile) -> canvas.set(x, y, frame.background())));
    }

    /** Whether the candidate has a gap over a sample, and is beyond its luck. */
    boolean areFarBelow() {
        Baseline sample = sample();
        return sample.hasGap(score, sample.best()) && sample.isBeyondLuck(score, searched);
    }

    /** Whether the candidate has few cells, which score as well in some random frame, though not in all. */
    static boolean canImitate(Frames<?> frames, Hit candidate, double searched) {
        if (frames.at(candidate.step()).count() > FEW_CELLS) {
            return false;
        }
        RandomFrames random = new RandomFrames(frames, candidate, searched);
        boolean placesMatter = random.sample().below(candidate.score()).size() > 0;
        return placesMatter && !random.neverMatch();
    }

    /** Whether none scores as high, of as many as the allowance for luck asks for and the time allows. */
    boolean neverMatch() {
        long cost = 1 + Math.min((long) empty.width() * empty.height(), 64L * tiles.size());
        double wanted = Math.min(searched / Baseline.CHANCE, MOST_FRAMES);
        int count = (int) Math.max(SAMPLE, Math.min(wanted, (double) MOST_CELLS / (double) cost));
        AtomicBoolean matched = new AtomicBoolean();
        frames.inParallel(count, seed -> {
            if (!matched.get() && frames.score(frame(seed)) >= score) {
                matched.set(true);
            }
        });
        return !matched.get();
    }

    private Baseline sample() {
        double[] scores = new double[SAMPLE];
        frames.inParallel(SAMPLE, seed -> scores[seed] = frames.score(frame(seed)));
        return Baseline.of(scores);
    }

    private Grid frame(int seed) {
        SplittableRandom random = new SplittableRandom(seed).split();
        return empty.edit(canvas -> {
            for (int placed = 0; placed < tiles.size(); ) {
                int x = random.nextInt(empty.width());
                int y = random.nextInt(empty.height());
                if (canvas.get(x, y) == empty.background()) {
                    canvas.set(x, y, tiles.get(placed++));
                }
            }
        });
    }
}

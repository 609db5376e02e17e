package rho.internal.find;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import rho.grid.Grid;

/** Measures luck directly, where too few scores differ to estimate it: the frame's tiles are thrown down at random. */
final class Scatter {
    private static final int MOST_THROWS = 100_000;
    private static final int FEWEST_THROWS = 100;
    private static final long MOST_CELLS = 400_000_000;

    private Scatter() {}

    /** Each throw has its own seed, so the outcome is the same on any number of cores. */
    static boolean neverMatches(Frames<?> frames, Scored leader, int scanned) {
        Grid frame = frames.at(leader.step());
        List<Integer> tiles = new ArrayList<>();
        frame.forEach((x, y, tile) -> tiles.add(tile));
        Grid empty = frame.edit(canvas -> frame.forEach((x, y, tile) -> canvas.set(x, y, frame.background())));
        long cost = 1 + Math.min((long) frame.width() * frame.height(), 64L * tiles.size());
        double wanted = Math.min(scanned / Crowd.CHANCE, MOST_THROWS);
        int count = (int) Math.max(FEWEST_THROWS, Math.min(wanted, (double) MOST_CELLS / (double) cost));
        AtomicBoolean matched = new AtomicBoolean();
        frames.inParallel(count, seed -> {
            if (!matched.get() && frames.score(thrown(tiles, empty, seed)) >= leader.score()) {
                matched.set(true);
            }
        });
        return !matched.get();
    }

    private static Grid thrown(List<Integer> tiles, Grid empty, int seed) {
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

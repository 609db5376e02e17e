package rho.slide;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The stretches between walls along one axis. To slide a lane's tiles is to count them, and put as many at its end.
 *
 * <pre>
 * before   . O # . O . O # O .
 * after    O . # O O . . # O .
 * </pre>
 */
final class Lanes {
    private record Lane(int line, int from, int to) {}

    /** Most lanes lie within a word, and are that word's index and a mask. */
    private final int[] words;

    private final long[] masks;
    private final Lane[] longer;

    Lanes(Bits walls) {
        IntStream.Builder wordOfLane = IntStream.builder();
        LongStream.Builder maskOfLane = LongStream.builder();
        List<Lane> others = new ArrayList<>();
        // The lines take turns to give a lane, so that in sliding no write waits for the one before it.
        int[] starts = new int[walls.lines];
        for (boolean more = true; more; ) {
            more = false;
            for (int line = 0; line < walls.lines; line++) {
                int from = starts[line];
                int to = walls.next(line, from);
                starts[line] = to + 1;
                more |= to < walls.places;
                if (to > from && to - from < 64 && from >> 6 == (to - 1) >> 6) {
                    wordOfLane.add(walls.wordOf(line, from));
                    maskOfLane.add(Bits.mask(from, to));
                } else if (to > from) {
                    others.add(new Lane(line, from, to));
                }
            }
        }
        words = wordOfLane.build().toArray();
        masks = maskOfLane.build().toArray();
        longer = others.toArray(new Lane[0]);
    }

    /** Slides the tiles toward the first place of each line, or toward the last. */
    Bits slide(Bits tiles, boolean backward) {
        Bits slid = new Bits(tiles.lines, tiles.places);
        long[] before = tiles.words;
        long[] after = slid.words;
        for (int i = 0; i < words.length; i++) {
            int word = words[i];
            long lane = masks[i];
            int count = Long.bitCount(before[word] & lane);
            after[word] |= lane & ~(backward ? lane << count : lane >>> count);
        }
        for (Lane lane : longer) {
            int count = tiles.count(lane.line(), lane.from(), lane.to());
            int from = backward ? lane.from() : lane.to() - count;
            slid.fill(lane.line(), from, from + count);
        }
        return slid;
    }
}

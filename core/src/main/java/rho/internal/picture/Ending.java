package rho.internal.picture;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Optional;
import rho.grid.Grid;
import rho.grid.GridTooLargeException;
import rho.grid.Letters;
import rho.spi.Cycle;
import rho.spi.Search.Hit;

/**
 * Finds the word that a run ends on. Scores cannot: a word that is painted bit by bit never stands clear of the frame
 * before it.
 */
final class Ending {
    /** A run without a loop is followed for at most so many steps. */
    private static final long MOST_STEPS = 1 << 17;

    /** It is followed less far if it has many cells: up to this product of the steps and the cells of a frame. */
    private static final long MOST_WORK = 1 << 23;

    /** A frame that has grown to this height is not on its way to one line of letters. */
    private static final int TOO_TALL = 32;

    private Ending() {}

    /** The word that fills the run's loop or, if no loop shows, the later half of the steps that are followed. */
    static Optional<Hit> ofRun(Frames<?> frames) {
        long step = 0;
        try {
            Grid frame = frames.at(ZERO);
            while (wholeLoop(frames).isEmpty() && step < MOST_STEPS && step * frame.count() < MOST_WORK) {
                step = Math.max(1, 2 * step);
                int height = frame.height();
                frame = frames.at(BigInteger.valueOf(step));
                if (frame.height() > height && frame.height() >= TOO_TALL) {
                    return Optional.empty();
                }
            }
        } catch (GridTooLargeException e) {
            return Optional.empty();
        }
        Optional<Cycle> loop = wholeLoop(frames);
        return loop.isPresent()
                ? ofRange(
                        frames,
                        ZERO,
                        loop.get().start().add(loop.get().period()).subtract(ONE))
                : staying(frames, ZERO, BigInteger.valueOf(step / 2), BigInteger.valueOf(step));
    }

    /** The word on the last frame of a range. It must fill as much of the run's loop as the range holds. */
    static Optional<Hit> ofRange(Frames<?> frames, BigInteger first, BigInteger last) {
        BigInteger since = wholeLoop(frames).map(Cycle::start).orElse(last);
        return staying(frames, first, since.max(first).min(last), last);
    }

    private static Optional<Cycle> wholeLoop(Frames<?> frames) {
        return frames.wholeStateRepeats() ? frames.cycle(0) : Optional.empty();
    }

    /** If one word shows from {@code since} to {@code last}, the step from {@code first} on at which it appears. */
    private static Optional<Hit> staying(Frames<?> frames, BigInteger first, BigInteger since, BigInteger last) {
        Grid word = frames.at(last);
        if (Letters.read(word).text().isEmpty()) {
            return Optional.empty();
        }
        for (BigInteger step = since; step.compareTo(last) < 0; step = step.add(ONE)) {
            if (!frames.at(step).equals(word)) {
                return Optional.empty();
            }
        }
        BigInteger low = first;
        BigInteger high = since;
        while (low.compareTo(high) < 0) {
            BigInteger middle = low.add(high).shiftRight(1);
            if (frames.at(middle).equals(word)) {
                high = middle;
            } else {
                low = middle.add(ONE);
            }
        }
        return Optional.of(new Hit(high, frames.score(word))).filter(end -> !Double.isNaN(end.score()));
    }
}

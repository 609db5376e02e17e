package rho.internal.picture;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import rho.spi.Cycle;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;
import rho.spi.Remedy;
import rho.spi.Search;
import rho.spi.Search.Hit;
import rho.spi.Steps;

/** Chooses the cheapest sound way to look for a picture. */
public final class PictureSearch {
    /** The most frames that one scan takes. It keeps two doubles for each. */
    public static final int MAX_FRAMES = 10_000_000;

    /** A scan of so many frames takes a fraction of a second, and is made even if one picture is already known. */
    private static final BigInteger SHORT_SCAN = BigInteger.valueOf(50_000);

    private PictureSearch() {}

    /** Searches one tail and one period for every picture. */
    public static Search all(Frames<?> frames, int top, Consumer<String> notes) {
        return withoutSingleCells(frames, wholeRun(frames, top, true, notes));
    }

    /** As {@link #all}, but settles for the picture that the axes show, unless they show signs of another. */
    public static Search quickly(Frames<?> frames, Consumer<String> notes) {
        return withoutSingleCells(frames, wholeRun(frames, 1, false, notes));
    }

    /** No hit means no picture: where later laps may differ from the first, this fails instead. */
    private static Search wholeRun(Frames<?> frames, int top, boolean preferScan, Consumer<String> notes) {
        if (isPeaked(frames)) {
            return Ending.ofRun(frames).map(word -> only(frames, word)).orElseGet(() -> peak(frames, step -> true));
        }
        Optional<Cycle> loop = period(frames);
        if (loop.isEmpty()) {
            return Ending.ofRun(frames)
                    .map(word -> only(frames, word))
                    .orElseThrow(() -> new NoAnswerException(
                            "there is no period to scan: the run does not repeat in 10,000,000 steps",
                            Remedy.GIVE_RANGE));
        }
        Cycle cycle = loop.get();
        BigInteger count = cycle.start().add(cycle.period());
        boolean isShort = count.compareTo(SHORT_SCAN) <= 0;
        Optional<AxisShortcut.Found> found =
                preferScan && isShort ? Optional.empty() : AxisShortcut.search(frames, cycle, top);
        if (found.isPresent() && (found.get().alone() || !isShort)) {
            if (!found.get().alone()) {
                notes.accept("this is the strongest picture, and the axes suggest that there may be others: to find"
                        + " them, search a range of steps");
            }
            return found.get().ranking();
        }
        Optional<Hit> word = frames.wholeStateRepeats() ? Ending.ofRun(frames) : Optional.empty();
        if (word.isPresent()) {
            return preferScan && isShort
                    ? new Search(
                            frames.detectorName,
                            List.of(word.get()),
                            new ScannedRange(frames, BigInteger.ZERO, count.intValue()).best(top))
                    : only(frames, word.get());
        }
        if (isTooMany(count)) {
            throw new InputException(
                    "the run takes " + count + " steps to repeat, and a scan is limited to 10,000,000 frames",
                    Remedy.GIVE_RANGE);
        }
        ScannedRange scanned = new ScannedRange(frames, BigInteger.ZERO, count.intValue());
        Search ranking = new Search(
                frames.detectorName, HitRule.hits(frames, scanned, Optional.of(cycle), true), scanned.best(top));
        if (ranking.hits().isEmpty() && !frames.wholeStateRepeats()) {
            throw new NoAnswerException(
                    "searched steps 0.." + count.subtract(BigInteger.ONE) + ", to the end of the first lap, without a"
                            + " hit; the whole state is not known to repeat, so a later lap may show other frames",
                    Remedy.GIVE_RANGE);
        }
        return ranking;
    }

    private static Optional<Cycle> period(Frames<?> frames) {
        try {
            return frames.cycle(MAX_FRAMES);
        } catch (NoAnswerException e) {
            Stream<Remedy> remedies = Stream.concat(Stream.of(Remedy.GIVE_RANGE), e.remedies().stream());
            String reason = "there is no period to scan: " + e.reason();
            Remedy[] all = remedies.distinct().toArray(Remedy[]::new);
            throw e instanceof OutOfTimeException
                    ? new OutOfTimeException(reason, all)
                    : new NoAnswerException(reason, all);
        }
    }

    /** Searches a range, or as much of it as differs: where the whole state repeats, one lap. */
    public static Search within(Frames<?> frames, Steps range, int top) {
        return withoutSingleCells(frames, inRange(frames, range, top));
    }

    private static Search inRange(Frames<?> frames, Steps range, int top) {
        if (isPeaked(frames)) {
            return Ending.ofRun(frames)
                    .filter(word -> word.step().compareTo(range.last()) <= 0)
                    .map(word -> only(frames, new Hit(word.step().max(range.first()), word.score())))
                    .orElseGet(() -> peak(
                            frames, step -> step.compareTo(range.first()) >= 0 && step.compareTo(range.last()) <= 0));
        }
        BigInteger count = range.count();
        // A range beyond the limit is refused at once, unless a short walk shows that it is mostly laps.
        Optional<Cycle> cycle = frames.cycle(isTooMany(count) ? 1 << 12 : count.longValue());
        if (cycle.isPresent() && frames.wholeStateRepeats()) {
            BigInteger tail = cycle.get().start().subtract(range.first()).max(BigInteger.ZERO);
            count = count.min(tail.add(cycle.get().period()));
        }
        ScannedRange scanned = new ScannedRange(frames, range.first(), checkedCount(count));
        List<Hit> hits = Ending.ofRange(
                        frames, range.first(), range.first().add(count).subtract(BigInteger.ONE))
                .map(List::of)
                .orElseGet(() -> HitRule.hits(frames, scanned, cycle, false));
        return new Search(frames.detectorName, hits, scanned.best(top));
    }

    private static Search only(Frames<?> frames, Hit hit) {
        return new Search(frames.detectorName, List.of(hit), List.of(hit));
    }

    /** One cell draws nothing, however it scores. */
    private static Search withoutSingleCells(Frames<?> frames, Search ranking) {
        List<Hit> hits = ranking.hits().stream()
                .filter(hit -> frames.at(hit.step()).count() != 1)
                .toList();
        return new Search(frames.detectorName, hits, ranking.candidates());
    }

    private static Search peak(Frames<?> frames, Predicate<BigInteger> wanted) {
        List<Hit> peak = SinglePeak.of(frames).stream().toList();
        List<Hit> hits = peak.stream()
                .filter(best -> wanted.test(best.step()) && PeakRule.isPicture(frames, best.step()))
                .toList();
        return new Search(frames.detectorName, hits, peak);
    }

    /** The score of each frame of a range. */
    public static double[] scores(Frames<?> frames, Steps range) {
        return frames.scan(range.first(), checkedCount(range.count()));
    }

    /** Refuses more frames than a scan takes. */
    private static int checkedCount(BigInteger count) {
        if (isTooMany(count)) {
            throw new InputException("a scan is limited to 10,000,000 frames", Remedy.FEWER_STEPS);
        }
        return count.intValue();
    }

    private static boolean isTooMany(BigInteger frames) {
        return frames.compareTo(BigInteger.valueOf(MAX_FRAMES)) > 0;
    }

    private static boolean isPeaked(Frames<?> frames) {
        return frames.detector.hasSinglePeak() && frames.at(BigInteger.ZERO).unbounded();
    }
}

package rho.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import rho.grid.Grid;
import rho.internal.cycle.Clock;
import rho.internal.load.Blame;
import rho.spi.AxisDetector;
import rho.spi.FrameDetector;
import rho.spi.Problem;

/** Checks that a frame detector scores every kind of frame, always alike, and has a single peak if it says so. */
public final class FrameDetectorChecks {
    private static final int ROUNDS = 3;
    private static final int GATHERINGS = 3;
    private static final int STEPS_TO_GATHER = 20;

    /** One call of the detector, and what to name it in a message. */
    record Call(String name, boolean ordinary, ToDoubleFunction<FrameDetector> score) {}

    private final Supplier<FrameDetector> fresh;
    private final FrameDetector detector;
    private final Clock clock;

    private FrameDetectorChecks(Supplier<FrameDetector> fresh, Clock clock) {
        this.fresh = fresh;
        this.detector = fresh.get();
        this.clock = clock;
    }

    /** Takes a maker of configured detectors. A later check is left out where an earlier mistake would upset it. */
    public static List<Problem> mistakes(Supplier<FrameDetector> fresh, Clock clock) {
        return new FrameDetectorChecks(fresh, clock).mistakes();
    }

    private List<Problem> mistakes() {
        List<Call> calls = calls();
        double[] scores = new double[calls.size()];
        for (int i = 0; i < scores.length; i++) {
            clock.check();
            try {
                scores[i] = calls.get(i).score().applyAsDouble(detector);
            } catch (RuntimeException e) {
                return List.of(new Problem(
                        calls.get(i).name() + " fails: " + Blame.on(e).getMessage(),
                        "score frames of any size, with any number of occupied cells"));
            }
        }
        List<Problem> mistakes = new ArrayList<>();
        notANumber(calls, scores).ifPresent(mistakes::add);
        changes(scores).or(() -> ParallelCalls.mistake(detector, calls, scores)).ifPresent(mistakes::add);
        if (mistakes.isEmpty() && detector.hasSinglePeak()) {
            falsePeak().ifPresent(mistakes::add);
        }
        return mistakes;
    }

    private List<Call> calls() {
        List<Call> calls = new ArrayList<>();
        for (SampleFrames.Sample sample : SampleFrames.all()) {
            Grid frame = sample.frame();
            calls.add(new Call("the score of " + sample.name(), sample.ordinary(), any -> any.score(frame)));
            if (detector instanceof AxisDetector) {
                calls.add(new Call(
                        "the score of the columns of " + sample.name(),
                        sample.ordinary(),
                        any -> ((AxisDetector) any).scoreAxis(frame.columnCounts(Integer.MAX_VALUE), frame.wraps())));
            }
        }
        return calls;
    }

    private static Optional<Problem> notANumber(List<Call> calls, double[] scores) {
        return IntStream.range(0, scores.length)
                .filter(i -> calls.get(i).ordinary() && Double.isNaN(scores[i]))
                .mapToObj(i -> new Problem(
                        calls.get(i).name() + " is NaN, so a search would leave such frames out",
                        "look for 0.0 / 0 or the logarithm of 0, and give a dull frame a low score"))
                .findFirst();
    }

    /** Scores equal frames in the opposite order: several times with the same detector, and then with a new one. */
    private Optional<Problem> changes(double[] first) {
        for (int round = 0; round <= ROUNDS; round++) {
            FrameDetector scorer = round < ROUNDS ? detector : fresh.get();
            List<Call> calls = calls();
            for (int i = first.length - 1; i >= 0; i--) {
                clock.check();
                double again = calls.get(i).score().applyAsDouble(scorer);
                if (differ(first[i], again)) {
                    return Optional.of(new Problem(
                            calls.get(i).name() + " changes between calls: it was " + first[i] + ", and then " + again,
                            "keep nothing in fields between calls, and use no clock or unseeded random numbers"));
                }
            }
        }
        return Optional.empty();
    }

    static boolean differ(double score, double other) {
        return Double.compare(score + 0.0, other + 0.0) != 0;
    }

    /** Bisection needs a score that rises at every step up to its peak and never again, and doubling that it falls. */
    private Optional<Problem> falsePeak() {
        for (int seed = 0; seed < GATHERINGS; seed++) {
            double[] scores = new double[3 * STEPS_TO_GATHER];
            for (int step = 0; step < scores.length; step++) {
                clock.check();
                scores[step] = detector.score(SampleFrames.gathering(seed, step - STEPS_TO_GATHER));
            }
            Optional<String> fault = faultOfPeak(scores);
            if (fault.isPresent()) {
                return Optional.of(new Problem(
                        "hasSinglePeak is true, but for points that gather at step " + STEPS_TO_GATHER + " the score "
                                + fault.get(),
                        "return false from hasSinglePeak, and search a range of steps instead"));
            }
        }
        return Optional.empty();
    }

    private static Optional<String> faultOfPeak(double[] scores) {
        int peak = 0;
        while (peak + 1 < scores.length && scores[peak] < scores[peak + 1]) {
            peak++;
        }
        for (int step = peak + 1; step < scores.length; step++) {
            if (scores[step] > scores[step - 1]) {
                return Optional.of("stops rising at step " + peak + ", and rises again at step " + step);
            }
        }
        return scores[scores.length - 1] < scores[peak] ? Optional.empty() : Optional.of("never falls");
    }
}

package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rho.engine.Toys.RHO;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rho.grid.Grid;
import rho.spi.AxisDetector;
import rho.spi.CycleDetector;
import rho.spi.Detector;
import rho.spi.FrameDetector;
import rho.spi.InputException;
import rho.spi.Lap;
import rho.spi.Moment;
import rho.spi.NoAnswerException;

class DetectorCheckTest {
    private static String fault(Supplier<Detector> detector) {
        return assertThat(DetectorCheck.of(detector).problems())
                .singleElement()
                .actual()
                .fault();
    }

    private static String faultOfScore(FrameDetector detector) {
        return fault(() -> detector);
    }

    private static String faultOfLap(CycleDetector detector) {
        return fault(() -> detector);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cluster",
                "spread",
                "entropy",
                "line",
                "no-overlap",
                "box",
                "hash",
                "brent",
                "floyd",
                "repeats",
                "recurrence"
            })
    void theBuiltInDetectorsPass(String name) {
        assertThat(DetectorCheck.of(RHO.detector(name)).problems()).isEmpty();
    }

    @Test
    void aWrongParameterAndAShortTimeoutAreTheCallersFailures() {
        assertThatThrownBy(DetectorCheck.of(RHO.detector("template"))::problems).isInstanceOf(InputException.class);
        assertThatThrownBy(DetectorCheck.of(RHO.detector("repeats")).set("wotch", "9")::problems)
                .isInstanceOf(InputException.class)
                .hasMessageContaining("watch");
        assertThatThrownBy(DetectorCheck.of(RHO.detector("brent")).timeout(Duration.ofNanos(1))::problems)
                .isInstanceOf(NoAnswerException.class);
    }

    @Test
    void aScoreThatChangesBetweenCallsOrInstancesIsFound() {
        AtomicInteger calls = new AtomicInteger();
        assertThat(faultOfScore(frame -> frame.count() + calls.incrementAndGet()))
                .contains("changes between calls");
        assertThat(faultOfScore(System::identityHashCode)).contains("changes between calls");
        assertThat(fault(() -> {
                    int salt = calls.incrementAndGet();
                    return (FrameDetector) frame -> salt;
                }))
                .contains("changes between calls");
    }

    @Test
    void aFieldThatEachCallWorksInIsFound() {
        int[] shared = {0};
        assertThat(faultOfScore(frame -> {
                    shared[0] = 0;
                    frame.forEach((x, y, tile) -> shared[0] += frame.neighbours(x, y, tile));
                    return shared[0];
                }))
                .contains("several threads");
    }

    @Test
    void notANumberIsAMistakeOnlyForAnOrdinaryFrame() {
        assertThat(faultOfScore(frame -> frame.wraps() ? Double.NaN : 1)).contains("edges wrap", "NaN");
        FrameDetector share = frame -> (double) frame.touching() / frame.count();
        assertThat(DetectorCheck.of(() -> share).problems()).isEmpty();
    }

    @Test
    void anAxisIsCheckedLikeAFrame() {
        assertThat(faultOfScore(new AxisDetector() {
                    @Override
                    public double score(Grid frame) {
                        return frame.count();
                    }

                    @Override
                    public double scoreAxis(int[] counts, boolean wraps) {
                        return counts[30];
                    }
                }))
                .contains("the columns of a narrow frame", "IndexOutOfBounds");
    }

    private record Peaked(ToDoubleFunction<Grid> scorer) implements FrameDetector {
        @Override
        public double score(Grid frame) {
            return scorer.applyAsDouble(frame);
        }

        @Override
        public boolean hasSinglePeak() {
            return true;
        }
    }

    @Test
    void aFalseSinglePeakIsFound() {
        assertThat(faultOfScore(new Peaked(Grid::touching))).contains("hasSinglePeak", "rises again");
        assertThat(faultOfScore(new Peaked(Grid::width))).contains("hasSinglePeak", "rises again");
        assertThat(faultOfScore(new Peaked(frame -> 7))).contains("never falls");
        assertThat(DetectorCheck.of(() -> new Peaked(frame -> -frame.height())).problems())
                .isEmpty();
    }

    /** Remembers every moment under a key. */
    private static Lap firstRepeat(Moment start, Map<Object, Moment> seen, UnaryOperator<Object> key) {
        for (Moment now = start; ; now = now.next()) {
            Moment earlier = seen.putIfAbsent(key.apply(now), now);
            if (earlier != null) {
                return Lap.between(earlier, now);
            }
        }
    }

    @Test
    void aWrongLapIsFoundOnTheSimplestRunThatShowsIt() {
        assertThat(faultOfLap(start -> new Lap(
                        0, firstRepeat(start, new HashMap<>(), now -> now).period())))
                .contains("a tail of 1 and a period of 1", "start 0 and period 1, which is wrong");
        assertThat(faultOfLap(start -> firstRepeat(start, new HashMap<>(), Object::hashCode)))
                .contains("equal hashes", "wrong");
        Map<Object, Moment> neverCleared = new HashMap<>();
        assertThat(faultOfLap(start -> firstRepeat(start, neverCleared, now -> now)))
                .contains("wrong");
        assertThat(faultOfLap(start -> new Lap(5, 1))).contains("walked only to step 0");
    }

    @Test
    void aCycleDetectorThatNeverEndsOrFailsIsFound() {
        assertThat(faultOfLap(start -> {
                    Moment now = start.next();
                    while (!now.equals(start)) {
                        now = now.next();
                    }
                    return Lap.between(start, now);
                }))
                .contains("a tail of 1", "no lap");
        assertThat(faultOfLap(start -> null)).contains("returned null");
    }
}

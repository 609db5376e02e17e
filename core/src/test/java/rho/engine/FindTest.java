package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static rho.engine.Toys.RHO;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import rho.grid.Grid;
import rho.grid.Size;
import rho.spi.Drift;
import rho.spi.FrameDetector;
import rho.spi.Input;
import rho.spi.InputException;
import rho.spi.Jump;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.Puzzle;
import rho.spi.Remedy;
import rho.spi.Search;
import rho.spi.Shifted;
import rho.spi.Spec;
import rho.spi.Steps;

class FindTest {
    private static final int PERIOD = 1000;
    private static final double[] NOISE = new Random(1).doubles(PERIOD).toArray();

    /** A frame is two cells whose tile is its step. */
    private static Setup scoredBy(IntToDoubleFunction scoreOfStep) {
        FrameDetector detector = frame -> scoreOfStep.applyAsDouble(frame.get(0, 0));
        return Toys.plain(() -> cells(0), frame -> cells((frame.get(0, 0) + 1) % PERIOD))
                .detector(detector);
    }

    private static Grid cells(int tile) {
        return Grid.of(new Size(2, 1), -1, (x, y) -> tile);
    }

    private static List<Integer> hits(Search search) {
        return search.hits().stream().map(hit -> hit.step().intValueExact()).toList();
    }

    private static List<Integer> hits(IntToDoubleFunction scoreOfStep) {
        return hits(scoredBy(scoreOfStep).start().find(1));
    }

    @Test
    void aScoreThatIsNaNOrAlwaysTheSameOrMerelyBestIsNoHit() {
        assertThat(hits(step -> Double.NaN)).isEmpty();
        assertThat(hits(step -> 7)).isEmpty();
        assertThat(hits(step -> step)).isEmpty();
        assertThat(hits(step -> NOISE[step])).isEmpty();
    }

    @Test
    void aScoreThatStandsClearIsAHitWhateverElseIsNaNOrInfinite() {
        assertThat(hits(step -> step == 400 ? 3 : step % 3 == 0 ? Double.NaN : NOISE[step]))
                .containsExactly(400);
        assertThat(hits(step -> step == 400 ? Double.POSITIVE_INFINITY : NOISE[step]))
                .containsExactly(400);
    }

    @Test
    void severalPicturesComeEarliestFirstAndABlurredNeighbourIsNone() {
        assertThat(hits(step -> step == 700 || step == 30 ? 9 : NOISE[step])).containsExactly(30, 700);
        assertThat(hits(step -> step == 700 ? 9 : step == 30 ? 8 : NOISE[step])).containsExactly(30, 700);
        assertThat(hits(step -> step == 700 ? 9 : step == 699 ? 8 : NOISE[step]))
                .containsExactly(700);
    }

    @Test
    void aRangeOfManyLapsIsScannedOnceAndMayBeFarOut() {
        Simulation run = scoredBy(step -> step == 400 ? 9 : NOISE[step]).start();
        assertThat(hits(run.find(Steps.parseRange("500..1e30"), 1))).containsExactly(1400);
        assertThat(run.find(Steps.parseRange("1e30..2e30"), 2).candidates())
                .hasSize(2)
                .first()
                .extracting(Search.Hit::step)
                .isEqualTo(BigInteger.TEN.pow(30).add(BigInteger.valueOf(400)));
    }

    /** Its shape repeats at every step, and its frame depends on how far it has gone. */
    private static final class Passing implements Drift<Integer> {
        @Override
        public Shifted<Integer> parse(Input input) {
            return new Shifted<>(0, 0);
        }

        @Override
        public Shifted<Integer> move(Integer shape) {
            return new Shifted<>(0, 1);
        }

        @Override
        public Optional<Grid> frame(Shifted<Integer> state) {
            return Optional.of(noiseOrBlock(state.offset().longValueExact()));
        }

        @Override
        public void declare(Spec<Shifted<Integer>> spec) {
            spec.question("when", run -> run.find("cluster"));
        }
    }

    /** Its value never changes, so a detector that watches values sees a loop without a gain. */
    private static final class Level implements Puzzle<Long> {
        @Override
        public Long parse(Input input) {
            return 0L;
        }

        @Override
        public Long step(Long time) {
            return time + 1;
        }

        @Override
        public Object value(Long time) {
            return 7;
        }

        @Override
        public Optional<Grid> frame(Long time) {
            return Optional.of(noiseOrBlock(time));
        }
    }

    private static Grid noiseOrBlock(long step) {
        SplittableRandom noise = new SplittableRandom(step);
        return Grid.of(
                new Size(30, 30), '.', (x, y) -> (step == 500 ? x < 10 && y < 10 : noise.nextInt(9) == 0) ? '#' : '.');
    }

    @Test
    void oneLapWithoutAHitDoesNotSpeakForARunWhoseWholeStateIsNotKnownToRepeat() {
        Simulation drift = RHO.puzzle(new Passing()).start();
        Simulation observed = RHO.puzzle(new Level()).detector("repeats").start();
        for (ThrowingCallable search :
                List.<ThrowingCallable>of(() -> drift.find(1), () -> drift.answer("when"), () -> observed.find(1))) {
            assertThatThrownBy(search).isInstanceOfSatisfying(NoAnswerException.class, e -> {
                assertThat(e.reason()).contains("searched steps 0..0").doesNotContain("no picture");
                assertThat(e.remedies()).containsExactly(Remedy.GIVE_RANGE);
            });
        }
        assertThat(hits(drift.find(Steps.parseRange("0..999"), 1))).containsExactly(500);
        assertThat(hits(observed.find(Steps.parseRange("0..999"), 1))).containsExactly(500);
    }

    @Test
    void allCoresGiveTheScoresThatOneWould() {
        assertThat(scoredBy(step -> NOISE[step]).start().scores(Steps.parseRange("0..999")))
                .containsExactly(NOISE);
    }

    @Test
    void aPairingThatCannotWorkSaysWhatToDo() {
        assertThatThrownBy(() -> Toys.lasso(0, 5).start().find(1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("has no frames");
        assertThatThrownBy(
                        () -> scoredBy(step -> 0).detector("template").start().find(1))
                .hasMessageContaining("template=FILE");
    }

    @Test
    void aDetectorThatThrowsOnAnyThreadIsThePluginsFailure() {
        FrameDetector broken = mock(FrameDetector.class);
        when(broken.name()).thenReturn("broken");
        when(broken.score(any())).thenThrow(new IllegalStateException("no luck"));
        assertThatThrownBy(() -> scoredBy(step -> 0).detector(broken).start().find(1))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("no luck");
    }

    /** Three points that meet at a step, with the given speed. */
    private record Meeting(long when, long speed) implements Jump<Long> {
        @Override
        public Long parse(Input input) {
            return -when;
        }

        @Override
        public Long step(Long time) {
            return time + 1;
        }

        @Override
        public Long jump(Long time, BigInteger steps) {
            return time + steps.longValueExact();
        }

        @Override
        public Optional<Grid> frame(Long time) {
            return Optional.of(Grid.points(List.of(-1L, 0L, 1L), way -> way * speed * time, way -> way));
        }
    }

    @Property(seed = "10")
    void theSinglePeakIsFoundWithoutAPeriod(@ForAll @LongRange(max = 100_000_000) long when) {
        assertThat(hits(RHO.puzzle(new Meeting(when, 1)).start().find(1))).containsExactly((int) when);
    }

    @Test
    void aPatternThatOnlyGrowsIsNoPictureAtItsStart() {
        UnaryOperator<Grid> longer = bar ->
                Grid.points(LongStream.rangeClosed(0, bar.width()).boxed().toList(), x -> x, x -> 0);
        Search search = Toys.plain(() -> Grid.points(List.of(0L), x -> x, x -> 0), longer)
                .start()
                .find(1);
        assertThat(search.hits()).isEmpty();
        assertThat(search.candidates()).extracting(Search.Hit::step).containsExactly(BigInteger.ZERO);
    }

    @Test
    void pointsThatNeverGatherHaveNoPeakAndPointsTooFarApartAreRefused() {
        assertThat(hits(RHO.puzzle(new Meeting(9, 0)).start().find(1))).isEmpty();
        assertThatThrownBy(() -> RHO.puzzle(new Meeting(9, 1L << 40)).start().find(1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("too large");
    }
}

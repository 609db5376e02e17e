package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rho.engine.Toys.RHO;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.Param;
import rho.spi.Puzzle;
import rho.spi.Spec;

class QuestionsTest {
    static final class WallClock implements Puzzle<Integer> {
        static final Param<Integer> HOURS = Param.integer("hours", 12, 1, 99, "");
        private int hours;

        @Override
        public Integer parse(Input input) {
            hours = input.get(HOURS);
            return 0;
        }

        @Override
        public Integer step(Integer hour) {
            return (hour + 1) % hours;
        }

        @Override
        public void declare(Spec<Integer> spec) {
            spec.param(HOURS);
            spec.question("soon", run -> run.value(3));
            spec.question("late", run -> run.state(3) + run.state(1001));
            spec.question("day", run -> run.value(1001) + "/" + hours).with(HOURS, "24");
            spec.question("seven", run -> run.first(hour -> hour == 7));
            spec.question("never", run -> run.first(hour -> hour == 77));
        }
    }

    private final Simulation clock = RHO.puzzle(WallClock::new).start();

    @Test
    void theNameIsTheClassInKebabCase() {
        assertThat(clock.name()).isEqualTo("wall-clock");
    }

    @Test
    void anAnswerHasTheWeakestEvidenceThatItUsed() {
        assertThat(clock.answer("soon").evidence()).isEqualTo(Evidence.SIMULATED);
        assertThat(clock.answer("late").evidence()).isEqualTo(Evidence.PROVED);
        assertThat(clock.answer("late").step()).contains(BigInteger.valueOf(1001));
    }

    @Test
    void aQuestionsParametersHoldForItAlone() {
        assertThat(clock.answer("day").text()).isEqualTo("17/24");
        assertThat(clock.value(1001).value()).isEqualTo(5);
    }

    @Test
    void anObjectWithFieldsIsNeverParsedTwice() {
        Simulation once = RHO.puzzle(new WallClock()).start();
        assertThatThrownBy(() -> once.answer("day"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("WallClock::new");
    }

    @Test
    void theFirstStepWhereATestHoldsIsFoundOrRuledOut() {
        assertThat(clock.answer("seven").text()).isEqualTo("7");
        assertThatThrownBy(() -> clock.answer("never"))
                .isInstanceOf(NoAnswerException.class)
                .hasMessageContaining("no step passes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hash", "brent", "floyd", "repeats", "cluster"})
    void noStepBeyondTheOneAskedForIsRun(String detector) {
        Setup doubling = Toys.plain(() -> 1L, n -> Math.multiplyExact(n, 2)).detector(detector);
        assertThat(doubling.start().value(62).value()).isEqualTo(1L << 62);
    }

    @Test
    void aRunThatNeverRepeatsSaysHowFarItGot() {
        Simulation endless =
                Toys.plain(() -> 0L, n -> n + 1).timeout(Duration.ofMillis(50)).start();
        assertThatThrownBy(endless::cycle)
                .isInstanceOf(NoAnswerException.class)
                .hasMessageMatching("(?s)out of time after 0.05 s and [0-9,]+ steps.*");
    }

    @Test
    void repeatsObservesAPatternInTheValuesAndKnowsNoState() {
        Simulation run = Toys.plain(() -> 0L, n -> n + (n % 10 == 0 ? 3 : 7))
                .detector("repeats")
                .start();
        assertThat(run.cycle())
                .isEqualTo(new Cycle(BigInteger.ZERO, BigInteger.TWO, BigInteger.TEN, Evidence.OBSERVED));
        Answer far = run.value(1_000_000_001);
        assertThat(List.of(far.text(), far.evidence())).containsExactly("5000000003", Evidence.OBSERVED);
        assertThatThrownBy(Toys.plain(() -> "a", s -> s).detector("repeats").start()::cycle)
                .hasMessageContaining("whole numbers");
    }

    @Test
    void aWrongNameGetsTheNearestRightOne() {
        assertThatThrownBy(() -> RHO.puzzle(WallClock::new).set("huors", "1").start())
                .hasMessageContaining("did you mean 'hours'?");
        assertThatThrownBy(() -> RHO.puzzle(WallClock::new).set("watch", "9").start())
                .hasMessageContaining("parameter of the detector repeats");
        assertThatThrownBy(() -> RHO.detector("brnet")).hasMessageContaining("did you mean 'brent'?");
    }
}

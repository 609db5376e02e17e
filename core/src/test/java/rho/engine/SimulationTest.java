package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rho.engine.Toys.RHO;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import rho.grid.Grid;
import rho.spi.Counts;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.InputException;
import rho.spi.Model;
import rho.spi.OutOfTimeException;
import rho.spi.Shifted;
import rho.spi.Steps;
import rho.spi.Window;

/** What a program may rely on when it calls the library. */
class SimulationTest {
    @Test
    void timeBetweenCallsDoesNotCount() throws InterruptedException {
        Simulation run = Toys.lasso(0, 5).timeout(Duration.ofSeconds(1)).start();
        Thread.sleep(1100);
        assertThat(run.value(1001).value()).isEqualTo(1);
    }

    @Test
    void aTimeoutUnderADetectorOfValuesLeavesTheRunUsable() {
        Simulation run = Toys.plain(() -> 1L, n -> n * 6364136223846793005L + 1)
                .detector("repeats")
                .timeout(Duration.ofMillis(2))
                .start();
        for (int again = 0; again < 50; again++) {
            run.restartTimeout();
            assertThatThrownBy(() -> run.value(Long.MAX_VALUE)).isInstanceOf(OutOfTimeException.class);
        }
    }

    @Test
    void aPopulationThatDiesOutNeedsNoPrimeModulus() {
        Answer far = Toys.modelled(
                        () -> Counts.of(List.of(0)).modulo(BigInteger.valueOf(4)),
                        Model.<Integer>population(kind -> List.of((kind + 1) % 300, (kind + 1) % 300)))
                .start()
                .value(1_000_000_000_000L);
        assertThat(List.of(far.text(), far.evidence())).containsExactly("{}", Evidence.PROVED);
    }

    @Test
    void aValueIsPutIntoWordsOnlyWhenAsked() {
        Grid huge = Grid.points(List.of(0L, 1_000_000L), x -> x, y -> y);
        Answer answer = Toys.plain(() -> huge, grid -> grid).start().value(7);
        assertThat(answer.value()).isSameAs(huge);
        assertThatThrownBy(answer::text).isInstanceOf(InputException.class).hasMessageContaining("too large");
    }

    @Test
    void anObservedValueHasThePuzzlesOwnTypeWhileItFits() {
        Simulation run = Toys.plain(
                        () -> 0L, n -> n + 2, spec -> spec.question("own", asked -> (Long) asked.value(1_000_000_000)))
                .detector("repeats")
                .start();
        assertThat(List.of(
                        run.value(3).value(),
                        run.value(1_000_000_000).value(),
                        run.value(Steps.parse("1e30")).value()))
                .containsExactly(6L, 2_000_000_000L, Steps.parse("2e30"));
        assertThat(run.answer("own").value()).isEqualTo(2_000_000_000L);
    }

    /** Each move looks deeper than the last, so there is no proof. From a given step on, the pile rises twice as fast. */
    private record Shaft(long faster) implements Window<Long> {
        @Override
        public Shifted<Long> parse(Input input) {
            return new Shifted<>(0L, 0);
        }

        @Override
        public Probe<Long> probe(Long moves) {
            return new Probe<>(moves + 1, moves < faster ? 1 : 2, 64 + (1 << 24) / 100_000);
        }

        @Override
        public Object top(Long moves, int depth) {
            return moves;
        }

        @Override
        public int visibleRows() {
            return 1;
        }

        @Override
        public Object value(Shifted<Long> state) {
            return state.offset();
        }
    }

    @Test
    void anObservationFitsEveryStepThatWasRun() {
        Answer settled = RHO.puzzle(new Shaft(30_000)).start().value(1_000_000_000_000L);
        assertThat(List.of(settled.text(), settled.evidence())).containsExactly("1999999970000", Evidence.OBSERVED);

        Answer late = RHO.puzzle(new Shaft(100_000)).start().value(1_000_000_000_000L);
        assertThat(List.of(late.text(), late.evidence())).containsExactly("1999999900000", Evidence.OBSERVED);
    }

    @Test
    void anObservationIsDroppedWhenLaterStepsRefuteIt() {
        Simulation run = Toys.plain(
                        () -> 0L,
                        n -> n + (n < 30_000 ? 1 : 2),
                        spec -> spec.question("walk", asked -> asked.first(n -> n > 100_000)))
                .detector("repeats")
                .start();
        assertThat(run.value(1_000_000).text()).isEqualTo("1000000");
        run.answer("walk");
        assertThat(run.value(1_000_000).text()).isEqualTo("1970000");
    }
}

package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.Model;
import rho.spi.Parts;
import rho.spi.Puzzle;
import rho.spi.Run;
import rho.spi.Spec;

/** A test may remember, and may ask the run for more. */
class TestMemoryTest {
    private static final Model<Integer> RING = Model.plain(at -> (at + 1) % 5);

    private static Answer ask(Function<Run<Integer>, ?> question) {
        return Toys.ask(() -> 0, RING, question);
    }

    @Test
    void aTestThatRemembersIsNeverCutShort() {
        assertThat(Stream.<Function<Run<Integer>, ?>>of(
                                run -> {
                                    Map<Integer, Integer> seen = new HashMap<>();
                                    return run.first(at -> seen.merge(at, 1, Integer::sum) == 1000);
                                },
                                run -> {
                                    AtomicInteger wraps = new AtomicInteger();
                                    return run.firstWithPrevious(
                                            (before, after) -> after < before && wraps.incrementAndGet() == 9);
                                },
                                run -> {
                                    Iterator<Integer> countdown =
                                            Stream.iterate(70, n -> n - 1).iterator();
                                    return run.first(at -> countdown.next() == 0);
                                })
                        .map(question -> ask(question).text()))
                .containsExactly("4995", "45", "70");
    }

    @Test
    void aTestThatOnlyReadsOrHasNothingNewToRememberKeepsItsProof() {
        Answer never = ask(run -> {
            Set<Integer> goals = new HashSet<>(List.of(7, 8));
            Set<Integer> seen = new HashSet<>();
            return run.ever(goals::contains) || run.ever(at -> seen.add(at) && seen.size() > 5);
        });
        assertThat(List.of(never.value(), never.evidence())).containsExactly(false, Evidence.PROVED);
    }

    private static final class Visits implements Puzzle<Integer> {
        private int visits;

        @Override
        public Integer parse(Input input) {
            return 0;
        }

        @Override
        public Integer step(Integer at) {
            return (at + 1) % 5;
        }

        @Override
        public void declare(Spec<Integer> spec) {
            spec.question("it", run -> run.first(at -> at == 4 && ++visits == 30));
            spec.question("far", run -> run.value(1_000_000_000_001L));
        }
    }

    @Test
    void aTestMayRememberInAFieldAndTheNextQuestionIsStillProved() {
        Simulation run = Toys.RHO.puzzle(Visits::new).start();
        assertThat(run.answer("it").text()).isEqualTo("149");
        assertThat(run.answer("far").evidence()).isEqualTo(Evidence.PROVED);
    }

    @Test
    void partsThatRememberAreTestedInOrder() {
        assertThat(Toys.ask(() -> List.of(0, 0), Model.parts(RING), run -> {
                            int[] visits = {0};
                            return run.first(Parts.all((at, index) -> at == 4 && (index == 0 || ++visits[0] == 30)));
                        })
                        .text())
                .isEqualTo("149");
    }

    @Test
    void aTestMayWaitForOtherThreadsThatAskTheRun() {
        Model<List<Integer>> inPlace = Model.inPlace(at -> at.set(0, (at.get(0) + 1) % 10));
        assertThat(Toys.ask(
                                () -> new ArrayList<>(List.of(0)),
                                inPlace,
                                run -> run.first(at -> LongStream.range(0, 4)
                                        .parallel()
                                        .allMatch(laps -> run.state(1_000_000_000_007L + 10 * laps)
                                                .equals(at))))
                        .text())
                .isEqualTo("7");
    }
}

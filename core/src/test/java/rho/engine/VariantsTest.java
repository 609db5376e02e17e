package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static rho.engine.Toys.RHO;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rho.grid.Vec;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.InputException;
import rho.spi.Param;
import rho.spi.Puzzle;
import rho.spi.Spec;

/** Other runs, other rules and assumptions within one question. */
class VariantsTest {
    private static final class Dial implements Puzzle<Integer> {
        static final Param<Integer> SIZE = Param.integer("size", 10, 1, 99, "");
        static final Param<String> LABEL = Param.of("label", "a", text -> text, "");
        static final Param<Optional<Vec>> PLACE = Param.optional("place", text -> new Vec(0, 0), "");

        private int size;
        private int stride;

        @Override
        public Integer parse(Input input) {
            size = input.get(SIZE);
            stride = input.isFor("fast") ? 3 : 1;
            return 0;
        }

        @Override
        public Integer step(Integer at) {
            return (at + stride) % size;
        }

        @Override
        public void declare(Spec<Integer> spec) {
            spec.param(SIZE);
            spec.param(LABEL);
            spec.param(PLACE);
            spec.question(
                    "typed",
                    run -> List.of(
                            run.with(SIZE, 3).value(4),
                            run.with(LABEL, "b").get(LABEL),
                            run.with(PLACE, Optional.of(Vec.UP)).get(PLACE)));
            spec.question("too large", run -> run.with(SIZE, 100).value(4));
            spec.example("-").answer("slow", 2).answer("fast", 5);
            spec.question("any", run -> List.of(run.ever(at -> at == 7), run.ever(at -> at == 77)));
            spec.question("catching", run -> {
                Throwable timeout =
                        catchThrowable(() -> Stream.iterate(0, n -> n).forEach(run::state));
                return timeout.getClass().getSimpleName();
            });
            spec.question("slow", run -> run.value(2));
            spec.question("fast", run -> run.value(2));
            spec.question("from", run -> run.value(1) + " " + run.from(7).value(1001));
            spec.question(
                    "with",
                    run -> IntStream.range(1, 5)
                            .mapToObj(n -> run.with(SIZE, "" + n).cycle().period())
                            .toList());
            spec.question("assuming", run -> {
                IntStream.range(0, 1000).forEach(run::state);
                run.assume("the dial never sticks");
                return 42;
            });
            spec.question(
                    "endless",
                    run -> Stream.iterate(0, n -> n + 1)
                            .map(n -> run.from(n % 10).value(5))
                            .filter("x"::equals)
                            .count());
        }
    }

    private final Setup dial = RHO.puzzle(Dial::new);

    @Test
    void parseMayChooseTheRulesOfAQuestion() {
        Simulation run = dial.start();
        assertThat(List.of(
                        run.answer("slow").text(),
                        run.answer("fast").text(),
                        run.value(2).text()))
                .containsExactly("2", "6", "2");
    }

    @Test
    void anAnswerThatContradictsTheExampleGetsANote() {
        List<String> notes = new ArrayList<>();
        Simulation run = dial.example().onNote(notes::add).start();
        run.questions().forEach(run::answer);
        assertThat(notes).containsExactly("the example records another answer for fast: 5");
    }

    @Test
    void aChosenQuestionGivesItsRulesToEverything() {
        Simulation run = dial.question("fast").start();
        assertThat(run.questions()).containsExactly("fast");
        assertThat(run.value(3).text()).isEqualTo("9");
        assertThatThrownBy(dial.question("fats")::start)
                .isInstanceOf(InputException.class)
                .hasMessageContaining("did you mean 'fast'?");
    }

    @Test
    void aVariantsEvidenceCountsButNotItsStep() {
        Answer from = dial.start().answer("from");
        assertThat(List.of(from.text(), from.evidence(), from.step()))
                .containsExactly("1 8", Evidence.PROVED, Optional.of(BigInteger.ONE));
        Answer with = dial.start().answer("with");
        assertThat(List.of(with.text(), with.evidence())).containsExactly("[1, 2, 3, 4]", Evidence.PROVED);
    }

    @Test
    void aVariantTakesAValueOfTheParametersOwnTypeAndRange() {
        assertThat(dial.start().answer("typed").value()).isEqualTo(List.of(1, "b", Optional.of(Vec.UP)));
        assertThatThrownBy(() -> dial.start().answer("too large")).hasMessageContaining("from 1 to 99");
    }

    @Test
    void variantsShareOneTimeout() {
        assertThatThrownBy(() -> dial.timeout(Duration.ofMillis(200)).start().answer("endless"))
                .hasMessageContaining("out of time");
    }

    @Test
    void aQuestionCannotCatchItsTimeoutButMayAskWhetherAnyStepPasses() {
        Answer halts = dial.start().answer("any");
        assertThat(List.of(halts.text(), halts.evidence())).containsExactly("[true, false]", Evidence.PROVED);
        assertThatThrownBy(() -> dial.timeout(Duration.ofMillis(200)).start().answer("catching"))
                .hasMessageContaining("out of time");
    }

    @Test
    void anAssumptionMakesTheAnswerObservedAndIsShown() {
        List<String> notes = new ArrayList<>();
        Answer answer = dial.onNote(notes::add).start().answer("assuming");
        assertThat(answer.evidence()).isEqualTo(Evidence.OBSERVED);
        assertThat(notes).containsExactly("assumed: the dial never sticks");
        assertThat(answer.proof().toString())
                .contains("the question used 1001 results", "assumed: the dial never sticks");
    }
}

package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rho.engine.Toys.RHO;
import static rho.engine.Toys.ask;
import static rho.engine.Toys.modelled;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import rho.grid.Grid;
import rho.grid.Size;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.Run;
import rho.spi.Spec;
import rho.spi.Steps;

/** A state that is changed in place gives the same answers as one that is copied. */
class InPlaceTest {
    private static List<Integer> first() {
        return new ArrayList<>(List.of(0, 1));
    }

    private static void fibonacci(List<Integer> pair, int modulus) {
        pair.add((pair.remove(0) + pair.get(0)) % modulus);
    }

    private static List<Model<List<Integer>>> withAndWithoutCopy(int modulus) {
        return List.of(
                Model.inPlace(pair -> fibonacci(pair, modulus)),
                Model.inPlace(pair -> fibonacci(pair, modulus), ArrayList::new));
    }

    @Property(seed = "1", tries = 50)
    void stepsInAnyOrderAndTheLoopAreThoseOfPlainStepping(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 300) int modulus) {
        Simulation plain = Toys.plain(
                        () -> List.of(0, 1), pair -> List.of(pair.get(1), (pair.get(0) + pair.get(1)) % modulus))
                .start();
        for (Model<List<Integer>> model : withAndWithoutCopy(modulus)) {
            Simulation run = modelled(InPlaceTest::first, model).start();
            // All are taken before any is read: a later step must not change an earlier answer.
            List<Answer> answers =
                    new Random(seed).ints(20, 0, 2000).mapToObj(run::value).toList();
            answers.forEach(answer -> assertThat(answer.value())
                    .isEqualTo(plain.value(answer.step().orElseThrow()).value()));
            assertThat(run.cycle()).isEqualTo(plain.cycle());
            Answer far = run.value(BigInteger.TEN.pow(30));
            assertThat(List.of(far.value(), far.evidence()))
                    .containsExactly(plain.value(BigInteger.TEN.pow(30)).value(), Evidence.PROVED);
        }
    }

    @Test
    void questionsSeeStatesThatStayAsTheyAre() {
        for (Model<List<Integer>> model : withAndWithoutCopy(100)) {
            assertThat(ask(InPlaceTest::first, model, run -> List.of(run.state(3), run.state(5), run.state(4)))
                            .text())
                    .isEqualTo("[[2, 3], [5, 8], [3, 5]]");
            assertThat(ask(InPlaceTest::first, model, run -> run.first(pair -> pair.get(0) == 89))
                            .text())
                    .isEqualTo("11");
            assertThat(ask(
                                    InPlaceTest::first,
                                    model,
                                    run -> run.firstWithPrevious((before, after) -> after.get(0) < before.get(0)))
                            .text())
                    .isEqualTo("12");
            assertThatThrownBy(() -> ask(InPlaceTest::first, model, run -> run.first(pair -> pair.get(0) == 100)))
                    .hasMessageContaining("no step passes");
        }
    }

    @Test
    void variantsAndDetectorsNeedNoCopyFunction() {
        Model<List<Integer>> model = withAndWithoutCopy(10).get(0);
        Function<Run<List<Integer>>, ?> twice = run -> {
            List<Integer> state = run.state(1);
            return List.of(run.from(state).state(2), run.from(state).state(1), state);
        };
        assertThat(ask(InPlaceTest::first, model, twice).text()).isEqualTo("[[2, 3], [1, 2], [1, 1]]");
        for (String detector : List.of("hash", "brent", "floyd")) {
            assertThat(modelled(InPlaceTest::first, model)
                            .detector(detector)
                            .start()
                            .cycle()
                            .period())
                    .isEqualTo(60);
        }
    }

    private static class Counter implements Modelled<long[]> {
        private final transient AtomicLong steps = new AtomicLong();

        @Override
        public long[] parse(Input input) {
            return new long[2];
        }

        @Override
        public Model<long[]> model() {
            return Model.inPlace(
                    count -> {
                        steps.incrementAndGet();
                        count[0] += 2;
                    },
                    long[]::clone);
        }

        @Override
        public Object value(long[] count) {
            return count[0];
        }

        @Override
        public Optional<Grid> frame(long[] count) {
            return Optional.of(Grid.of(
                    new Size(20, 20),
                    '.',
                    (x, y) ->
                            count[0] == 100 ? (y < 4 ? '#' : '.') : (x * 7 + y * 11 + count[0]) % 5 == 0 ? '#' : '.'));
        }

        @Override
        public void declare(Spec<long[]> spec) {
            spec.example("-").value(5, 10);
            spec.question("steps", run -> {
                run.value(100_000);
                LongStream.range(0, 1000).forEach(back -> run.value(99_999 - back));
                return steps.get();
            });
        }
    }

    @Test
    void aStateWithoutEqualityHasSumsFramesAndPatterns() {
        Setup counter = RHO.puzzle(Counter::new);
        assertThat(counter.check()).isEmpty();
        assertThat(counter.start().sum(Steps.parseRange("1..100")).text()).isEqualTo("10100");
        assertThat(counter.start()
                        .find(Steps.parseRange("0..200"), 1)
                        .candidates()
                        .get(0)
                        .step())
                .isEqualTo(50);

        assertThat(counter.detector("repeats")
                        .start()
                        .value(Steps.parse("1e30"))
                        .value())
                .isEqualTo(Steps.parse("2e30"));
    }

    private static final class Board {
        final StringBuilder digits = new StringBuilder();
    }

    @Test
    void theChecksCompareAStateWithoutAValueByItsContents() {
        Setup scores = modelled(Board::new, Model.<Board>inPlace(board -> board.digits.append('1')), spec -> {
            spec.question("length", run -> run.state(3).digits.length());
            spec.example("-").answer("length", 3);
        });
        assertThat(scores.check()).isEmpty();
    }

    @Test
    void checkpointsMakeGoingBackCheap() {
        assertThat((Long) RHO.puzzle(Counter::new)
                        .timeFrom(() -> 0)
                        .start()
                        .answer("steps")
                        .value())
                .isBetween(200_000L, 350_000L);
    }

    private static final class InFields extends Counter {
        private long total;

        @Override
        public Model<long[]> model() {
            return Model.inPlace(count -> {
                total += 2;
                count[0] = total;
            });
        }
    }

    @Test
    void aFieldIsPartOfTheState() {
        Simulation run = RHO.puzzle(InFields::new).start();
        assertThat(List.of(run.value(50).text(), run.value(5).text())).containsExactly("100", "10");
        assertThat(RHO.puzzle(InFields::new).check()).isEmpty();
    }

    /** Only the JDK can look into a checksum. */
    private static final class Closed {
        final CRC32 checksum = new CRC32();
        int[] count = {0};

        Closed with(int[] other) {
            Closed copy = new Closed();
            copy.count = other;
            return copy;
        }

        @Override
        public String toString() {
            return checksum.getValue() + count[0] + "";
        }
    }

    @Test
    void whereRhoCannotCopyItTakesTheAuthorsFunctionOrParsesAgain() {
        Consumer<Closed> advance = state -> state.count[0]++;
        Function<Run<Closed>, ?> back = run -> List.of(run.state(90), run.state(4), run.state(50));
        Function<Run<Closed>, ?> variants = run -> {
            Run<Closed> other = run.from(run.state(4));
            return List.of(other.state(30), other.state(3), other.state(1));
        };
        assertThat(ask(Closed::new, Model.inPlace(advance), back).text()).isEqualTo("[90, 4, 50]");
        assertThatThrownBy(() -> ask(Closed::new, Model.inPlace(advance), variants))
                .hasMessageContainingAll("CRC32", "--add-opens");
        assertThat(ask(Closed::new, Model.inPlace(advance, state -> state.with(state.count.clone())), variants)
                        .text())
                .isEqualTo("[34, 7, 5]");
        assertThatThrownBy(() -> ask(Closed::new, Model.inPlace(advance, state -> state.with(state.count)), variants))
                .hasMessageContaining("a copy of the state changed");
        assertThatThrownBy(() -> ask(Closed::new, Model.inPlace(advance, state -> new Closed()), variants))
                .hasMessageContaining("differs from it in the field count");
    }

    @Test
    void aStepInTheTailIsNotFoldedIntoALoopThatADetectorFound() {
        Model<List<Integer>> lasso =
                Model.inPlace(at -> at.set(0, at.get(0) == 99 ? 95 : at.get(0) + 1), ArrayList::new);
        Simulation run = modelled(() -> new ArrayList<>(List.of(0)), lasso)
                .detector("hash")
                .start();
        assertThat(run.cycle().start()).isEqualTo(95);
        assertThat(run.value(3).text()).isEqualTo("[3]");
    }

    private static final class Room {
        Room next;
    }

    /** Its state points into a graph that its fields point into as well. */
    private static final class Tour implements Modelled<Tour.Walker> {
        static final class Walker {
            Room at;
            long visits;
        }

        private Room goal;

        @Override
        public Walker parse(Input input) {
            goal = new Room();
            goal.next = new Room();
            goal.next.next = goal;
            Walker walker = new Walker();
            walker.at = goal;
            return walker;
        }

        @Override
        public Model<Walker> model() {
            return Model.inPlace(walker -> {
                walker.at = walker.at.next;
                walker.visits += walker.at.equals(goal) ? 1 : 0;
            });
        }

        @Override
        public Object value(Walker walker) {
            return Arrays.asList(walker.visits);
        }

        @Override
        public void declare(Spec<Walker> spec) {
            spec.question("back", run -> List.of(run.value(300), run.value(30)));
            spec.question("on", run -> List.of(run.value(30), run.value(300)));
        }
    }

    @Test
    void theStateOfOneParseNeverMeetsTheFieldsOfAnother() {
        Simulation run = RHO.puzzle(Tour::new).start();
        assertThat(List.of(
                        run.value(300).text(),
                        run.value(30).text(),
                        run.answer("on").text()))
                .containsExactly("[150]", "[15]", "[[15], [150]]");
        assertThat(run.answer("back").text()).isEqualTo("[[150], [15]]");
        assertThat(RHO.puzzle(Tour::new).text("-").check())
                .singleElement()
                .asString()
                .contains("no example");
    }
}

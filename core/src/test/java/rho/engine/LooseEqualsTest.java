package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rho.spi.Affine;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.Loaded;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.Moved;
import rho.spi.PluginException;
import rho.spi.Steps;

/** A state whose equals leaves something out keeps its proof only if that affects nothing. */
class LooseEqualsTest {
    private static final long FAR = 1_000_000_000_001L;

    /** Its equals sees only the place. */
    private record Spot(int at, long extra) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Spot spot && spot.at == at;
        }

        @Override
        public int hashCode() {
            return at;
        }
    }

    private static final Model<Spot> AGES = Model.plain(spot -> new Spot((spot.at + 1) % 7, spot.extra + 1));

    private static <S> Simulation valued(Supplier<S> first, Model<S> model, Function<S, Object> value) {
        return Toys.RHO
                .puzzle(() -> new Modelled<S>() {
                    @Override
                    public S parse(Input input) {
                        return first.get();
                    }

                    @Override
                    public Model<S> model() {
                        return model;
                    }

                    @Override
                    public Object value(S state) {
                        return value.apply(state);
                    }
                })
                .start();
    }

    private static Set<String> queue() {
        return new LinkedHashSet<>(List.of("a", "b", "c"));
    }

    private static void turn(Set<String> queue) {
        String first = queue.iterator().next();
        queue.remove(first);
        queue.add(first);
    }

    private static Set<String> turned(Set<String> queue) {
        Set<String> next = new LinkedHashSet<>(queue);
        turn(next);
        return next;
    }

    private static Spot bounce(Spot ball) {
        long way = ball.at == 5 ? -1 : ball.at == 0 ? 1 : ball.extra;
        return new Spot(ball.at + (int) way, way);
    }

    static Stream<Named<Supplier<?>>> mistakes() {
        Supplier<Spot> origin = () -> new Spot(0, 0);
        Model<Set<String>> turning = Model.plain(LooseEqualsTest::turned);
        return Stream.of(
                Named.of(
                        "an order that the value reads",
                        () -> valued(
                                        LooseEqualsTest::queue,
                                        turning,
                                        queue -> queue.iterator().next())
                                .value(FAR)),
                Named.of(
                        "an order that is printed",
                        () -> valued(LooseEqualsTest::queue, turning, queue -> queue)
                                .value(FAR)),
                Named.of(
                        "an order, in place",
                        () -> valued(LooseEqualsTest::queue, Model.inPlace(LooseEqualsTest::turn), List::copyOf)
                                .value(FAR)),
                Named.of(
                        "a direction",
                        () -> valued(origin, Model.plain(LooseEqualsTest::bounce), Spot::at)
                                .cycle()),
                Named.of(
                        "a direction in a part",
                        () -> valued(
                                        () -> List.of(origin.get()),
                                        Model.parts(Model.plain(LooseEqualsTest::bounce)),
                                        List::size)
                                .value(FAR)),
                Named.of(
                        "a direction in a shape",
                        () -> valued(
                                        () -> new Loaded<>(origin.get(), 0L),
                                        Model.carry(ball -> new Moved<>(bounce(ball), new Affine(1, 1, 100))),
                                        Loaded::load)
                                .value(FAR)),
                Named.of(
                        "a score that the value reads",
                        () -> valued(origin, AGES, Spot::extra).value(FAR)),
                Named.of(
                        "a score that is summed",
                        () -> valued(origin, AGES, Spot::extra).sum(Steps.parseRange("0..1e12"))),
                Named.of("a score that the question reads", () -> Toys.ask(origin, AGES, run -> run.state(FAR).extra)),
                Named.of(
                        "a score that the step reads late",
                        () -> valued(
                                        origin,
                                        Model.plain(spot -> new Spot(
                                                (spot.at + (spot.extra == 500_000 ? 2 : 1)) % 7, spot.extra + 1)),
                                        Spot::at)
                                .value(FAR)));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void whatEqualsLeavesOutAndSomethingReadsFailsTheRun(Supplier<?> ask) {
        assertThatThrownBy(ask::get)
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("equal states hold different things");
    }

    @Test
    void aTestThatReadsItGoesOnPastTheLoop() {
        assertThat(Toys.ask(() -> new Spot(0, 0), AGES, run -> run.first(spot -> spot.extra == 5000))
                        .text())
                .isEqualTo("5000");
    }

    @Test
    void aDifferenceThatNeverGoesAwayGetsANote() {
        List<String> notes = new ArrayList<>();
        Toys.modelled(() -> new Spot(0, 0), AGES).onNote(notes::add).start().cycle();
        Toys.plain(LooseEqualsTest::queue, LooseEqualsTest::turned)
                .onNote(notes::add)
                .start()
                .cycle();
        assertThat(notes).singleElement().asString().contains("made no difference up to step");
    }

    @Test
    void whatNothingReadsCostsNoProof() {
        Model<Set<Integer>> flock = Model.plain(
                birds -> birds.stream().map(at -> (at + 16) % 64).collect(Collectors.toCollection(HashSet::new)));
        assertThat(List.of(
                        valued(() -> new Spot(0, 0), AGES, Spot::at).value(FAR),
                        Toys.ask(() -> new Spot(0, 0), AGES, run -> run.state(FAR).at),
                        Toys.ask(() -> new Spot(0, 0), AGES, run -> run.cycle().period()),
                        Toys.ask(() -> new Spot(0, 0), AGES, run -> run.ever(spot -> spot.at == 9)),
                        valued(LooseEqualsTest::queue, Model.plain(LooseEqualsTest::turned), Set::size)
                                .value(FAR),
                        valued(() -> new HashSet<>(List.of(0, 16, 32, 48)), flock, birds -> birds)
                                .value(FAR)))
                .allSatisfy(answer -> assertThat(answer.evidence()).isEqualTo(Evidence.PROVED))
                .map(Answer::value)
                .containsExactly(2, 2, BigInteger.valueOf(7), false, 3, Set.of(0, 16, 32, 48));
    }
}

package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import rho.spi.Affine;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.Loaded;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.Moved;

/** A lap is proved by what its ends hold, whatever the state's equals leaves out. */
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

    @Test
    void aTestThatReadsItGoesOnPastTheLoop() {
        assertThat(Toys.ask(() -> new Spot(0, 0), AGES, run -> run.first(spot -> spot.extra == 5000))
                        .text())
                .isEqualTo("5000");
    }

    private static void assertProved(Answer answer, Object value) {
        assertThat(answer.value()).isEqualTo(value);
        assertThat(answer.evidence()).isEqualTo(Evidence.PROVED);
    }

    @Test
    void theOrderOfALinkedSetIsContent() {
        Model<Set<String>> turning = Model.plain(LooseEqualsTest::turned);
        assertProved(
                valued(
                                LooseEqualsTest::queue,
                                turning,
                                queue -> queue.iterator().next())
                        .value(FAR),
                "c");
        assertProved(
                valued(LooseEqualsTest::queue, Model.inPlace(LooseEqualsTest::turn), List::copyOf)
                        .value(FAR),
                List.of("c", "a", "b"));
    }

    @Test
    void theOrderOfAHashSetIsNoContent() {
        Model<Set<Integer>> flock = Model.plain(
                birds -> birds.stream().map(at -> (at + 16) % 64).collect(Collectors.toCollection(HashSet::new)));
        Simulation simulation = valued(() -> new HashSet<>(List.of(0, 16, 32, 48)), flock, birds -> birds);
        assertProved(simulation.value(FAR), Set.of(0, 16, 32, 48));
        assertThat(simulation.cycle())
                .isEqualTo(new Cycle(BigInteger.ZERO, BigInteger.ONE, BigInteger.ZERO, Evidence.PROVED));
    }

    @Test
    void aFieldThatMattersIsFollowedToItsTrueLoop() {
        Simulation ball = valued(() -> new Spot(0, 0), Model.plain(LooseEqualsTest::bounce), Spot::at);
        assertProved(ball.value(FAR + 6), 3);
        assertThat(ball.cycle())
                .isEqualTo(new Cycle(BigInteger.ZERO, BigInteger.TEN, BigInteger.ZERO, Evidence.PROVED));
    }

    @Test
    void soItIsInAPartAndInAShape() {
        assertProved(
                valued(
                                () -> List.of(new Spot(0, 0)),
                                Model.parts(Model.plain(LooseEqualsTest::bounce)),
                                balls -> balls.get(0).at)
                        .value(FAR + 6),
                3);
        assertProved(
                valued(
                                () -> new Loaded<>(new Spot(0, 0), 0L),
                                Model.carry(ball -> new Moved<>(bounce(ball), new Affine(1, ball.at, 97))),
                                Loaded::load)
                        .value(FAR),
                25 * (FAR / 10) % 97);
    }

    @Test
    void equalsGivesThePeriodWhereWhatItLeavesOutComesRoundLater() {
        Simulation blinking = valued(
                () -> new Spot(0, 9),
                Model.plain(spot -> new Spot((spot.at + 1) % 7, (spot.extra + 1) % 3)),
                Spot::extra);
        assertProved(blinking.value(FAR), FAR % 3);
        assertThat(blinking.cycle())
                .isEqualTo(new Cycle(BigInteger.ZERO, BigInteger.valueOf(7), BigInteger.ZERO, Evidence.PROVED));
    }

    @Test
    void endsThatStayDifferentProveNothing() {
        Answer late = valued(
                        () -> new Spot(0, 0),
                        Model.plain(
                                spot -> new Spot((spot.at + (spot.extra == 2_000_000 ? 2 : 1)) % 5, spot.extra + 1)),
                        Spot::at)
                .value(3_000_000);
        assertThat(late.value()).isEqualTo(1);
        assertThat(late.evidence()).isEqualTo(Evidence.SIMULATED);
    }

    @Test
    void aLoopOfDoublesIsOnlyObserved() {
        Simulation doubling = Toys.plain(() -> 0.1, x -> 2 * x % 1).start();
        assertThat(doubling.value(FAR).evidence()).isEqualTo(Evidence.OBSERVED);
        assertThat(doubling.value(1000).evidence()).isEqualTo(Evidence.SIMULATED);
        assertThat(doubling.cycle().evidence()).isEqualTo(Evidence.OBSERVED);
    }
}

package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rho.spi.Affine;
import rho.spi.Counts;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Model;
import rho.spi.Run;

/** The quick ways through many steps, or many runs, give what plain steps do. */
class LongQuestionsTest {
    private static Model<Long> upTo(long last) {
        return Model.plain(n -> {
            assertThat(n).isLessThan(last);
            return n + 1;
        });
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 2047, 2048, 2049, 65_535, 65_536, 100_003})
    void firstShowsTheTestEachStepOnceAndRunsNoFurther(long wanted) {
        long[] next = {0};
        Answer plain = Toys.ask(() -> 0L, upTo(wanted), run -> run.first(n -> n == next[0]++ && n == wanted));
        assertThat(plain.value()).isEqualTo(BigInteger.valueOf(wanted));
        Answer inPlace = Toys.ask(
                () -> new long[1],
                Model.inPlace(state -> assertThat(state[0]++).isLessThan(wanted)),
                run -> run.state(run.first(state -> state[0] == wanted))[0]);
        assertThat(inPlace.value()).isEqualTo(wanted);
    }

    @Test
    void aTestThatChangesTheStateLeavesTheRunAlone() {
        Model<List<Integer>> counting = Model.plain(list -> new ArrayList<>(List.of(list.get(0) + 1)));
        assertThat(Toys.ask(
                                () -> List.of(0),
                                counting,
                                run -> run.state(run.first(list -> list.get(0) == 5
                                                        ? !list.add(0)
                                                        : list.size() > 1 || list.get(0) == 9)
                                                .intValue()
                                        - 4))
                        .text())
                .isEqualTo("[5]");
    }

    @Test
    void aSumMayOutgrowALongInBothDirections() {
        UnaryOperator<Long> step = x -> x * 6364136223846793005L + 1;
        BigInteger expected = BigInteger.ZERO;
        long x = 7;
        for (int i = 0; i <= 10_000; i++, x = step.apply(x)) {
            expected = expected.add(BigInteger.valueOf(i < 3 ? 0 : x));
        }
        assertThat(Toys.ask(() -> 7L, Model.plain(step), run -> run.sum(3, 10_000))
                        .value())
                .isEqualTo(expected);
    }

    /** The runs have tails and laps of up to some thousand steps, so later ones keep ever fewer states. */
    @Test
    void manyRunsFromOtherStatesEachGetTheirOwnLoop() {
        UnaryOperator<Long> step = x -> (x * x + 1) % 1_000_003;
        List<Object> expected = new ArrayList<>();
        for (long start = 0; start < 200; start++) {
            Map<Long, Integer> seen = new HashMap<>();
            Long x = start;
            for (; seen.putIfAbsent(x, seen.size()) == null; x = step.apply(x)) {}
            expected.add(new Cycle(
                    BigInteger.valueOf(seen.get(x)),
                    BigInteger.valueOf(seen.size() - seen.get(x)),
                    BigInteger.ZERO,
                    Evidence.PROVED));
            expected.add(seen.containsKey(26L));
        }
        Answer answer = Toys.ask(() -> 0L, Model.plain(step), run -> {
            List<Object> found = new ArrayList<>();
            for (long start = 0; start < 200; start++) {
                Run<Long> variant = run.from(start);
                boolean visits = variant.ever(x -> x == 26);
                found.addAll(List.of(variant.cycle(), visits));
            }
            return found;
        });
        assertThat(answer.value()).isEqualTo(expected);
    }

    @Test
    void aNearStepOfAPopulationNeedsNoKindThatComesLater() {
        Model<Counts<Integer>> doubling = Model.population(kind -> {
            assertThat(kind).isLessThan(100);
            return List.of(kind + 1, kind + 1);
        });
        assertThat(Toys.ask(() -> Counts.of(List.of(0)), doubling, run -> run.state(100))
                        .value())
                .isEqualTo(Counts.of(Map.of(100, BigInteger.TWO.pow(100))));
    }

    @Test
    void aNearStepOfAPopulationThatRepeatsIsStillProved() {
        Model<Counts<Integer>> ring = Model.population(kind -> List.of((kind + 1) % 5));
        Model<Counts<Integer>> splitting = Model.population(kind -> kind == 0 ? List.of(1, 1) : List.of(kind));
        Model<Counts<Integer>> shedding = Model.population(kind -> kind == 0 ? List.of(0, 1) : List.of());
        for (Model<Counts<Integer>> model : List.of(ring, splitting, shedding)) {
            assertThat(Toys.ask(() -> Counts.of(List.of(0)), model, run -> run.value(100))
                            .evidence())
                    .isEqualTo(Evidence.PROVED);
        }
        Model<Counts<Integer>> doubling = Model.population(kind -> List.of(kind, kind));
        assertThat(Toys.ask(() -> Counts.of(List.of(0)).modulo(BigInteger.TEN), doubling, run -> run.value(100))
                        .evidence())
                .isEqualTo(Evidence.PROVED);
    }

    @Test
    void anAffineMapIsExactForNumbersOfAnySize() {
        Random random = new Random(24);
        for (int round = 0; round < 200_000; round++) {
            long modulus =
                    Math.max(1, (random.nextBoolean() ? Long.MAX_VALUE : random.nextLong()) >>> random.nextInt(1, 64));
            long x = random.nextBoolean() ? modulus - 1 - random.nextInt(3) : random.nextLong() >> random.nextInt(64);
            Affine map = new Affine(random.nextLong() >> random.nextInt(64), random.nextLong(), modulus);
            BigInteger exact = BigInteger.valueOf(map.factor())
                    .multiply(BigInteger.valueOf(x))
                    .add(BigInteger.valueOf(map.shift()));
            assertThat(map.apply(x))
                    .isEqualTo(exact.mod(BigInteger.valueOf(modulus)).longValue());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theStepThatFirstFindsIsNotWalkedToAgain(boolean inPlace) {
        long wanted = 3_000_000;
        long[] stepsRun = {0};
        Model<long[]> counting = Model.plain(state -> {
            stepsRun[0]++;
            long[] next = inPlace ? state : state.clone();
            next[0]++;
            return next;
        });
        Answer answer = Toys.ask(
                () -> new long[1],
                counting,
                run -> run.state(run.first(BigInteger.TEN, state -> state[0] == wanted))[0]);
        assertThat(answer.value()).isEqualTo(wanted);
        assertThat(stepsRun[0]).isBetween(wanted, wanted + wanted / 10);
    }
}

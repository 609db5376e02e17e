package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rho.engine.Toys.modelled;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import rho.spi.Affine;
import rho.spi.Both;
import rho.spi.Counts;
import rho.spi.Effect;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.Loaded;
import rho.spi.Model;
import rho.spi.Moved;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.Steps;

/** Each model and each combination, on random rules, against plain stepping. The shortcut must really be taken. */
class ModelsTest {
    private static final int SHAPES = 12;
    private static final BigInteger GOOGOL = BigInteger.TEN.pow(100);

    private static <S> void agreesWithStepping(S first, Model<S> model, int far) {
        List<S> states = Stream.iterate(first, model::step).limit(far + 2L).toList();
        for (String detector : List.of("", "hash", "brent", "floyd")) {
            Setup setup = modelled(() -> first, model);
            Simulation run = (detector.isEmpty() ? setup : setup.detector(detector)).start();
            Answer answer = run.value(far);
            assertThat(answer.value()).isEqualTo(states.get(far));
            assertThat(answer.evidence()).isEqualTo(Evidence.PROVED);
            for (int step : new int[] {far + 1, far - 1, far / 2, 1, 0}) {
                assertThat(run.value(step).value()).isEqualTo(states.get(step));
            }
        }
    }

    private static Affine affine(Random random, long modulus) {
        return new Affine(random.nextLong(), random.nextLong(), modulus);
    }

    private static <V, E extends Effect<V, E>> Model<Loaded<Integer, V>> carry(Random random, Supplier<E> effect) {
        List<Moved<Integer, E>> moves = Stream.generate(() -> new Moved<>(random.nextInt(SHAPES), effect.get()))
                .limit(SHAPES)
                .toList();
        return Model.carry(moves::get);
    }

    private static Model<Counts<Integer>> population(Random random, int kinds) {
        List<List<Integer>> offspring = Stream.generate(
                        () -> random.ints(random.nextInt(4), 0, kinds).boxed().toList())
                .limit(kinds)
                .toList();
        return Model.population(offspring::get);
    }

    @Property(seed = "1")
    void plain(@ForAll long seed, @ForAll @IntRange(min = 200, max = 500) int far) {
        int[] next = new Random(seed).ints(SHAPES, 0, SHAPES).toArray();
        agreesWithStepping(0, Model.plain(n -> next[n]), far);
    }

    @Property(seed = "2")
    void repeat(
            @ForAll long seed,
            @ForAll @LongRange(min = 1) long modulus,
            @ForAll @IntRange(min = 2, max = 500) int far) {
        agreesWithStepping(5 % modulus, Model.repeat(affine(new Random(seed), modulus)), far);
    }

    @Property(seed = "3", tries = 60)
    void carryOfAMapAndATally(@ForAll long seed, @ForAll @IntRange(min = 200, max = 500) int far) {
        Random random = new Random(seed);
        agreesWithStepping(
                new Loaded<>(0, new Both.Loads<>(1L, Counts.of(List.of("x")))),
                carry(
                        random,
                        () -> new Both<>(
                                affine(random, 1_000_003), Counts.of(Map.of("x", random.nextLong(), "y", -1)))),
                far);
    }

    @Property(seed = "4", tries = 100)
    void population(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 15) int kinds,
            @ForAll @IntRange(min = 300, max = 500) int far) {
        Counts<Integer> exact = Counts.of(List.of(0, 0, kinds - 1));
        Model<Counts<Integer>> model = population(new Random(seed), kinds);
        agreesWithStepping(exact, model, far);
        // Primes and others, below and above what fits a long.
        for (String modulus : List.of(
                "1",
                "2",
                "12",
                "1000000007",
                "4611686018427387847",
                "4611686018427387903",
                "618970019642690137449562111",
                "1e30")) {
            agreesWithStepping(exact.modulo(Steps.parse(modulus)), model, far);
        }
    }

    @Property(seed = "5", tries = 5)
    void aPopulationOfManyKindsModuloAPrime(@ForAll long seed) {
        for (int prime : new int[] {2, 998_244_353}) {
            Counts<Integer> first =
                    Counts.<Integer>of(IntStream.range(0, 300).boxed().toList()).modulo(BigInteger.valueOf(prime));
            agreesWithStepping(first, population(new Random(seed), 400), 900);
        }
    }

    @Property(seed = "6", tries = 40)
    void partsOfEachModel(@ForAll long seed, @ForAll @IntRange(min = 300, max = 500) int far) {
        Random random = new Random(seed);
        int[] next = random.ints(SHAPES, 0, SHAPES).toArray();
        agreesWithStepping(
                List.of(List.of(0, 1), List.of(2)), Model.parts(Model.parts(Model.<Integer>plain(n -> next[n]))), far);
        agreesWithStepping(List.of(1L, 2L), Model.parts(Model.repeat(affine(random, 1 << 20))), far);
        agreesWithStepping(
                List.of(new Loaded<>(0, 1L), new Loaded<>(1, 2L)),
                Model.parts(carry(random, () -> affine(random, 101))),
                far);
        agreesWithStepping(
                List.of(Counts.of(List.of(0)), Counts.<Integer>of(List.of(1, 2)).modulo(BigInteger.TEN)),
                Model.parts(population(random, 8)),
                far);
    }

    @Test
    void exactCountsReachAnyStepUnlessTheyExplode() {
        Model<Counts<String>> hens =
                Model.population(kind -> kind.equals("hen") ? List.of("hen", "egg") : List.of(kind));
        assertThat(modelled(() -> Counts.of(List.of("hen")), hens)
                        .start()
                        .value(GOOGOL)
                        .value())
                .isEqualTo(Counts.of(Map.of("hen", BigInteger.ONE, "egg", GOOGOL)));

        Simulation doubling = modelled(
                        () -> Counts.of(List.of("cell")), Model.<String>population(kind -> List.of(kind, kind)))
                .start();
        assertThat(doubling.value(100_000).value()).isEqualTo(Counts.of(Map.of("cell", BigInteger.TWO.pow(100_000))));
        assertThatThrownBy(() -> doubling.value(4_000_000))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("modulus");
        assertThatThrownBy(doubling::cycle)
                .isInstanceOf(NoAnswerException.class)
                .hasMessageContaining("grow for ever");
    }

    @Test
    void endlessKindsAreStepped() {
        Counts<Integer> first = Counts.<Integer>of(List.of(0)).modulo(BigInteger.TEN);

        Answer endless = modelled(() -> first, Model.<Integer>population(kind -> List.of(kind + 1)))
                .start()
                .value(50_000);
        assertThat(List.of(endless.text(), endless.evidence())).containsExactly("{50000=1}", Evidence.SIMULATED);
    }

    @Test
    void aShapeThatRepeatsIsNotTakenForTheWholeState() {
        Simulation run = modelled(
                        () -> new Loaded<>(0, 0L),
                        Model.<Integer, Long, Affine>carry(n -> new Moved<>((n + 1) % 3, new Affine(1, 1, 1000))))
                .start();
        assertThat(run.cycle().period()).isEqualTo(3);
        assertThat(run.cycleProof().wholeStateRepeats()).isFalse();
    }

    @Property(seed = "7")
    void anAffineMapIsUndoneByItsInverse(
            @ForAll long factor, @ForAll long shift, @ForAll @LongRange(min = 1) long modulus, @ForAll long x) {
        Affine map = new Affine(factor, shift, modulus);
        if (map.isInvertible()) {
            assertThat(map.inverse().apply(map.apply(x))).isEqualTo(Math.floorMod(x, modulus));
        } else {
            assertThatThrownBy(map::inverse).isInstanceOf(ArithmeticException.class);
        }
    }

    /** Its {@code then} overflows, though its {@code apply} does not. */
    private record Times(long factor) implements Effect<Long, Times> {
        @Override
        public Long apply(Long x) {
            return new Affine(factor, 0, 1_000_003).apply(x);
        }

        @Override
        public Times then(Times next) {
            return new Times(factor * next.factor);
        }
    }

    /** Its {@code then} has the order wrong. */
    private record Append(String end) implements Effect<String, Append> {
        @Override
        public String apply(String text) {
            return text + end;
        }

        @Override
        public Append then(Append next) {
            return new Append(next.end + end);
        }
    }

    @Test
    void aWrongThenFailsTheRunAndTheChecks() {
        for (Setup setup : List.of(
                modelled(() -> 1L, Model.repeat(new Times(3))),
                modelled(
                        () -> new Loaded<>(0, ""),
                        Model.<Integer, String, Append>carry(n -> new Moved<>(1 - n, new Append("" + n)))))) {
            assertThatThrownBy(() -> setup.start().value(1000))
                    .isInstanceOf(PluginException.class)
                    .hasMessageContaining("then disagrees");
            assertThat(setup.check()).first().asString().contains("then disagrees");
        }
    }
}

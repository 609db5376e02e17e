package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rho.engine.Toys.RHO;

import java.io.ByteArrayInputStream;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.Param;
import rho.spi.PluginException;
import rho.spi.Puzzle;
import rho.spi.Shifted;
import rho.spi.Spec;
import rho.spi.Window;

/** State in a field is part of the state. Where it cannot be put back, it never gives a wrong answer. */
class HiddenStateTest {
    private static final long FAR = 1_000_007;

    /** Goes round five places, and keeps a count in a field of any kind. */
    private static final class Counting<T> implements Puzzle<Integer> {
        private final T count;
        private final transient Consumer<T> add;
        private final transient Function<T, Object> read;

        Counting(T count, Consumer<T> add, Function<T, Object> read) {
            this.count = count;
            this.add = add;
            this.read = read;
        }

        @Override
        public Integer parse(Input input) {
            return 0;
        }

        @Override
        public Integer step(Integer at) {
            add.accept(count);
            return (at + 1) % 5;
        }

        @Override
        public Object value(Integer at) {
            return read.apply(count);
        }
    }

    private static <T> Arguments count(String name, Supplier<T> count, Consumer<T> add, Function<T, Object> read) {
        LongFunction<Object> byStepping = steps -> {
            T plain = count.get();
            LongStream.range(0, steps).forEach(step -> add.accept(plain));
            return read.apply(plain);
        };
        boolean isOpen = name.matches("an? (long |nested )?array|a collection.*|deep.*|a queue.*");
        return Arguments.of(
                Named.of(
                        name,
                        RHO.puzzle(() -> new Counting<>(count.get(), add, read)).text("-")),
                byStepping,
                isOpen);
    }

    @SuppressWarnings("serial")
    private static final class Bag implements Serializable {
        final transient List<Integer> items = new ArrayList<>();
    }

    static Stream<Arguments> counts() {
        return Stream.of(
                count("an array", () -> new long[1], n -> n[0]++, n -> n[0]),
                count("a long array", () -> new char[3_000_000], n -> n[777]++, n -> n[777]),
                count("a nested array", () -> new int[3][3], n -> n[2][1]++, n -> n[2][1]),
                count("an atomic", AtomicLong::new, AtomicLong::incrementAndGet, AtomicLong::get),
                count("an atomic array", () -> new AtomicLongArray(2), n -> n.incrementAndGet(1), n -> n.get(1)),
                count("an adder", LongAdder::new, LongAdder::increment, LongAdder::sum),
                count("a reference", () -> new AtomicReference<>(0), n -> n.set(n.get() + 1), AtomicReference::get),
                count("a builder", StringBuilder::new, n -> n.append('x'), StringBuilder::length),
                count("a checksum", CRC32::new, n -> n.update(1), CRC32::getValue),
                count(
                        "a stream of bytes",
                        () -> new ByteArrayInputStream(new byte[2_000_000]),
                        ByteArrayInputStream::read,
                        ByteArrayInputStream::available),
                count(
                        "a composed function",
                        () -> Function.<Integer>identity().andThen(new AtomicInteger()::addAndGet),
                        n -> assertThat(n.apply(1)).isPositive(),
                        n -> n.apply(0)),
                count(
                        "a collection that keeps all in transient fields",
                        Bag::new,
                        n -> n.items.add(0),
                        n -> n.items.size()),
                count("bits", BitSet::new, n -> n.set(n.length()), BitSet::length),
                count("a random", () -> new Random(1), Random::nextInt, Random::nextInt),
                count("a random that shows nothing", () -> new SplittableRandom(1), n -> {}, SplittableRandom::nextInt),
                count("an iterator", () -> Stream.iterate(0, n -> n + 1).iterator(), n -> {}, Iterator::next),
                count(
                        "a thread's own",
                        () -> ThreadLocal.withInitial(() -> 0),
                        n -> n.set(n.get() + 1),
                        ThreadLocal::get),
                count(
                        "deep in a map",
                        () -> Map.of("a", List.of(new int[1])),
                        n -> n.get("a").get(0)[0]++,
                        n -> n.get("a").get(0)[0]),
                count(
                        "a queue that comes round with every lap",
                        () -> new ArrayDeque<>(List.of(1, 2, 3, 4, 5)),
                        n -> n.add(n.remove()),
                        Deque::peek));
    }

    @ParameterizedTest
    @MethodSource("counts")
    void aCountInAFieldIsRightOrNamesWhatCannotBePutBack(Setup setup, LongFunction<Object> byStepping, boolean isOpen) {
        Simulation run = setup.start();
        for (long step : new long[] {1007, 12, 300}) {
            try {
                assertThat(run.value(step).value()).isEqualTo(byStepping.apply(step));
            } catch (PluginException e) {
                assertThat(isOpen).as("%s", e).isFalse();
                assertThat(e).hasMessageFindingMatch("--add-opens|the field count changed");
            }
        }
    }

    private static final class Elsewhere {
        static long steps;

        static void count() {
            steps++;
        }
    }

    private static class Round implements Puzzle<Integer> {
        @Override
        public Integer parse(Input input) {
            return 0;
        }

        @Override
        public Integer step(Integer at) {
            return (at + 1) % 5;
        }
    }

    private static final class Late extends Round {
        @Override
        public Integer step(Integer at) {
            Elsewhere.count();
            return Elsewhere.steps % 100_000 == 0 ? at : super.step(at);
        }
    }

    @Test
    void aStaticOfAnotherClassIsNamedThoughItMattersOnlyLate() {
        assertThatThrownBy(() -> RHO.puzzle(Late::new).start().value(FAR))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("the static field Elsewhere.steps changed");
    }

    private interface Tally {
        AtomicLong STEPS = new AtomicLong();
    }

    private static final class Inherits extends Round implements Tally {
        @Override
        public Integer step(Integer at) {
            return STEPS.incrementAndGet() % 1000 == 0 ? at : super.step(at);
        }
    }

    @Test
    void soIsAnInterfacesStatic() {
        assertThatThrownBy(() -> RHO.puzzle(Inherits::new).start().value(FAR))
                .hasMessageContaining("the static field Tally.STEPS changed");
    }

    @Test
    void aVariableThatTheModelHasCapturedIsPartOfTheState() {
        assertThat(RHO.puzzle(() -> new Modelled<Integer>() {
                            @Override
                            public Integer parse(Input input) {
                                return 0;
                            }

                            @Override
                            public Model<Integer> model() {
                                int[] steps = {0};
                                return Model.plain(at -> ++steps[0] % 1000 == 0 ? at : (at + 1) % 5);
                            }
                        })
                        .start()
                        .value(FAR)
                        .value())
                .isEqualTo((int) ((FAR - FAR / 1000) % 5));
    }

    private static final class ReadByTheQuestion extends Round {
        private long flashes;

        @Override
        public Integer step(Integer at) {
            flashes++;
            return at + 1;
        }

        @Override
        public void declare(Spec<Integer> spec) {
            spec.question("flashes", run -> run.state(100) + " steps, " + flashes);
        }
    }

    @Test
    void aQuestionFindsTheFieldsAsTheyAreAtItsStep() {
        assertThat(RHO.puzzle(ReadByTheQuestion::new).start().answer("flashes").text())
                .isEqualTo("100 steps, 100");
    }

    private static final class Equipped extends Round {
        static final List<Integer> ZEROS = Collections.nCopies(2_000_000_000, 0);
        static final Pattern DIGIT = Pattern.compile("\\d");
        final Comparator<Integer> order =
                Comparator.<Integer>comparingInt(n -> n % 2).thenComparing(Comparator.reverseOrder());
        final Map<Integer, Integer> table = Collections.unmodifiableMap(new HashMap<>(Map.of(1, 1)));
        final Random dealt = new Random(1);

        @Override
        public Integer step(Integer at) {
            boolean sound = DIGIT.matcher("" + at).find()
                    && order.compare(at, at) == ZEROS.get(at)
                    && !table.entrySet().isEmpty();
            return sound ? super.step(at) : dealt.nextInt();
        }
    }

    @Test
    void objectsOfTheJdkThatDoNotChangeCostNoProof() {
        Answer far = RHO.puzzle(Equipped::new).start().value(FAR);
        assertThat(List.of(far.value(), far.evidence())).containsExactly(2, Evidence.PROVED);
    }

    private static final class Tabled extends Round {
        static final Param<Integer> SIZE = Param.integer("size", 5, 1, 9, "");
        static int size;

        static final class Table {
            static final int[] NEXT =
                    IntStream.range(0, size).map(at -> (at + 1) % size).toArray();
        }

        @Override
        public Integer parse(Input input) {
            size = input.get(SIZE);
            return 0;
        }

        @Override
        public Integer step(Integer at) {
            return size == 5 ? super.step(at) : Table.NEXT[at];
        }

        @Override
        public void declare(Spec<Integer> spec) {
            spec.param(SIZE);
            spec.question("seven", run -> run.value(FAR)).with(SIZE, "7");
        }
    }

    @Test
    void theWatchInitializesNoClass() {
        Simulation run = RHO.puzzle(Tabled::new).start();
        assertThat(List.of(run.value(FAR), run.answer("seven")))
                .allSatisfy(answer -> assertThat(answer.evidence()).isEqualTo(Evidence.PROVED))
                .map(Answer::value)
                .containsExactly(2, (int) (FAR % 7));
    }

    private static final class Seldom implements Puzzle<Integer> {
        static final class Laps {
            static final int[] DONE = {0};
        }

        @Override
        public Integer parse(Input input) {
            return 0;
        }

        @Override
        public Integer step(Integer at) {
            return at == 9000 && ++Laps.DONE[0] == 20 ? 0 : (at + 1) % 10_000;
        }
    }

    @Test
    void aStaticThatIsFirstUsedLateIsWatchedFromThen() {
        assertThatThrownBy(() -> RHO.puzzle(Seldom::new).start().value(FAR))
                .hasMessageContaining("the static field Laps.DONE changed");
    }

    private static final class Hosted extends Round {
        static final List<Answer> RESULTS = new ArrayList<>();
    }

    @Test
    void aStaticThatTheCallerChangesBetweenCallsCostsNoProof() {
        Simulation run = RHO.puzzle(Hosted::new).start();
        Hosted.RESULTS.add(run.value(FAR));
        Hosted.RESULTS.add(run.value(FAR + 1));
        assertThat(Hosted.RESULTS).map(Answer::evidence).containsOnly(Evidence.PROVED);
    }

    private static final class CachedPile implements Window<String> {
        private final Map<Character, String> next = new HashMap<>();

        @Override
        public Shifted<String> parse(Input input) {
            return new Shifted<>("0", 1);
        }

        @Override
        public Probe<String> probe(String pile) {
            return new Probe<>(next.computeIfAbsent(pile.charAt(0), top -> "" + (top - '0' + 1) % 3) + pile, 1, 1);
        }

        @Override
        public Object top(String pile, int depth) {
            return pile.substring(0, Math.min(depth, pile.length()));
        }

        @Override
        public int visibleRows() {
            return 1;
        }

        @Override
        public Object value(Shifted<String> state) {
            return top(state.shape(), 1) + " at " + state.offset();
        }
    }

    @Test
    void aWindowMayHaveACacheToo() {
        assertThat(RHO.puzzle(CachedPile::new).start().value(10_000).text()).isEqualTo("1 at 10001");
    }

    private static final class Cached extends Round {
        private final Map<Integer, Integer> known = new HashMap<>();

        @Override
        public Integer step(Integer at) {
            return known.computeIfAbsent(at, super::step);
        }
    }

    private static final class Transient extends Round {
        private final transient Map<Integer, Integer> known = new HashMap<>();

        @Override
        public Integer step(Integer at) {
            return known.computeIfAbsent(at, super::step);
        }
    }

    @Test
    void aCacheKeepsTheProofAndIsNoPartOfTheLoop() {
        for (Setup setup : List.of(RHO.puzzle(Cached::new), RHO.puzzle(Transient::new))) {
            Simulation run = setup.onNote(note -> assertThat(note).isEmpty()).start();
            Answer far = run.value(FAR);
            assertThat(List.of(far.value(), far.evidence())).containsExactly(2, Evidence.PROVED);
            assertThat(run.cycle()).isEqualTo(RHO.puzzle(Round::new).start().cycle());
        }
    }

    /** Its equals and hashCode look only at which rows it has, as those of {@code Arrays} do. */
    private static final class Rows {
        final int[][] cells;

        Rows(int[][] cells) {
            this.cells = cells;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Rows rows && Arrays.equals(cells, rows.cells);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(cells);
        }

        @Override
        public String toString() {
            return Arrays.deepToString(cells);
        }
    }

    @Test
    void aShallowCloneOfANestedArrayIsALiveState() {
        Setup shallow = Toys.plain(() -> new Rows(new int[2][2]), rows -> {
            int[][] next = rows.cells.clone();
            next[1][1]++;
            return new Rows(next);
        });
        Simulation run = shallow.start();
        assertThat(List.of(run.value(FAR).text(), run.value(3).text()))
                .containsExactly("[[0, 0], [0, 1000007]]", "[[0, 0], [0, 3]]");
    }

    private static final class StaticRules extends Round {
        static final Param<Integer> SIZE = Param.integer("size", 5, 1, 9, "");
        static int size;

        @Override
        public Integer parse(Input input) {
            size = input.get(SIZE);
            return 0;
        }

        @Override
        public Integer step(Integer at) {
            return (at + 1) % size;
        }

        @Override
        public void declare(Spec<Integer> spec) {
            spec.param(SIZE);
            spec.question("seven", run -> run.value(FAR)).with(SIZE, "7");
            spec.question("both", run -> run.with(SIZE, "7").value(6) + " " + run.value(6));
        }
    }

    @Test
    void rulesInAStaticSurviveAQuestionThatSetsOthers() {
        Simulation run = RHO.puzzle(StaticRules::new).start();
        assertThat(run.answer("seven").value()).isEqualTo((int) (FAR % 7));
        Answer own = run.value(FAR);
        assertThat(List.of(own.value(), own.evidence())).containsExactly(2, Evidence.PROVED);
        assertThatThrownBy(() -> run.answer("both")).hasMessageContaining("StaticRules.size is static");
    }
}

package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rho.engine.Toys.RHO;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rho.grid.Grid;
import rho.grid.Size;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.Model;
import rho.spi.Puzzle;
import rho.spi.Run;
import rho.spi.Spec;

/** States as people write them. The fuzzer compares far more of them with plain steps. */
class AnyStateTest {
    private static final BigInteger FAR = BigInteger.TEN.pow(30);

    @SuppressWarnings("UnusedVariable") // They are printed.
    private static final class Cell {
        int count = 2;
        List<int[]> rows = List.of(new int[] {1, 2});
        Map<String, long[]> named = Map.of("a", new long[1]);
        Cell next;
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Box(int[] cells) {}

    private static Simulation resting(Supplier<Object> state) {
        return Toys.plain(state, same -> same).start();
    }

    @Test
    void aStatePrintsItsContents() {
        assertThat(Stream.<Supplier<Object>>of(
                                () -> new int[] {2, 4},
                                () -> new char[][] {{'#', '.'}, {'.'}},
                                () -> new Box(new int[1]),
                                Cell::new)
                        .map(state -> resting(state).value(1).text()))
                .containsExactly(
                        "[2, 4]", "#.\n.", "Box[cells=[0]]", "Cell[count=2, rows=[[1, 2]], named={a=[0]}, next=null]");
    }

    @Test
    void rowsAreFrames() {
        assertThat(resting(() -> new char[][] {{'#', 'x'}, {'#'}}).frame(FAR))
                .isEqualTo(Grid.of(List.of("#x", "#."), '.'));
        assertThat(resting(() -> new boolean[][] {{true, false}}).frame(FAR)).isEqualTo(Grid.of(List.of("#."), '.'));
        assertThat(resting(() -> new int[][] {{0, 7}}).frame(FAR))
                .isEqualTo(Grid.of(new Size(2, 1), 0, (x, y) -> 7 * x));
    }

    /** As a Kotlin data class does, it hashes its array by the contents, and compares it by identity. */
    private static final class Data {
        final int[] cells;

        Data(int cell) {
            cells = new int[] {cell};
        }

        @Override
        @SuppressWarnings("ArrayEquals")
        public boolean equals(Object other) {
            return other instanceof Data data && cells.equals(data.cells);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(cells);
        }
    }

    @Test
    void anEqualsThatIsNeverTrueIsNotUsed() {
        assertThat(Toys.plain(() -> new Data(0), data -> new Data((data.cells[0] + 1) % 7))
                        .start()
                        .cycle()
                        .period())
                .isEqualTo(7);
    }

    private abstract static class OfPlaces implements Puzzle<Integer> {
        @Override
        public Integer parse(Input input) {
            return 0;
        }
    }

    /** Its rooms all look alike, and only the field tells one from the others. */
    private static final class Rooms implements Puzzle<Cell> {
        private final Cell goal = new Cell();

        @Override
        public Cell parse(Input input) {
            goal.next = new Cell();
            goal.next.next = new Cell();
            goal.next.next.next = goal;
            return goal;
        }

        @Override
        public Cell step(Cell room) {
            return room.next;
        }

        @Override
        public Object value(Cell room) {
            return room.equals(goal);
        }
    }

    @Test
    void whichOfTheFieldsObjectsAStateHoldsCounts() {
        Simulation run = RHO.puzzle(Rooms::new).start();
        assertThat(run.cycle().period()).isEqualTo(3);
        assertThat(List.of(
                        run.value(FAR).value(),
                        run.value(FAR.add(BigInteger.TWO)).value()))
                .containsExactly(false, true);
    }

    private static final class Fuel extends OfPlaces {
        private int fuel = 100;
        private int[] lazy;

        @Override
        public Integer step(Integer at) {
            fuel = Math.max(0, fuel - 1);
            return (at + 1) % 5;
        }

        @Override
        public Object value(Integer at) {
            lazy = lazy == null ? new int[] {5, 6, 7, 8, 9} : lazy;
            return lazy[at];
        }
    }

    @Test
    void aCountdownIsNoCacheButAFieldThatValueFillsIs() {
        Simulation run = RHO.puzzle(Fuel::new).start();
        Answer far = run.value(FAR);
        assertThat(List.of(far.value(), far.evidence())).containsExactly(5, Evidence.PROVED);
        assertThat(List.of(run.cycle().start().intValue(), run.cycle().period().intValue()))
                .containsExactly(100, 5);
    }

    /** All its state is in its fields. */
    private static final class Itself implements Puzzle<Itself> {
        private final int[] registers = {1, 0};
        private int hits;

        @Override
        public Itself parse(Input input) {
            return this;
        }

        @Override
        public Itself step(Itself same) {
            registers[1] = (registers[1] + registers[0]) % 10;
            return this;
        }

        @Override
        public Object value(Itself same) {
            return registers[1];
        }

        @Override
        public void declare(Spec<Itself> spec) {
            spec.question(
                    "held",
                    run -> Stream.of(run.state(7), run.state(3))
                            .map(state -> state.registers[1])
                            .toList());
            spec.question("from", run -> {
                Itself seventh = run.state(7);
                return List.of(run.value(2), run.from(seventh).value(1), run.value(FAR));
            });
            spec.question("set", run -> {
                registers[0] = 3;
                return run.value(3);
            });
            spec.question("late", run -> {
                run.value(3);
                registers[0] = 3;
                return run.value(5);
            });
            spec.question("counts", run -> run.first(state -> registers[1] == 4 && ++hits == 3));
            spec.move("double", "d", same -> {
                registers[0] *= 2;
                return step(same);
            });
        }
    }

    @Test
    void thePuzzleItselfMayBeTheState() {
        for (Setup setup : List.of(RHO.puzzle(Itself::new), RHO.puzzle(new Itself()))) {
            Simulation run = setup.start();
            assertThat(Stream.of("set", "held", "from", "set")
                            .map(question -> run.answer(question).text()))
                    .containsExactly("9", "[7, 3]", "[2, 8, 0]", "9");
            assertThat(run.value(3).text()).isEqualTo("3");
            assertThat(run.answer("counts").text()).isEqualTo("24");
            assertThat(Stream.of(3, 1, 2)
                            .map(moves -> run.valueAfter(BigInteger.ONE, Collections.nCopies(moves, "double"))
                                    .text()))
                    .containsExactly("5", "3", "7");
            assertThat(run.value(4).text()).isEqualTo("4");
            assertThatThrownBy(() -> run.answer("late")).hasMessageContaining("between two calls");
        }
        assertThat(RHO.puzzle(Itself::new).text("-").check()).isEmpty();
    }

    private static final class Pushed extends OfPlaces {
        private int turn;
        private transient Function<Run<Integer>, ?> question;

        @Override
        public Integer step(Integer at) {
            turn = (turn + 1) % 4;
            return turn < 3 ? at : (at + 1) % 50;
        }

        @Override
        public void declare(Spec<Integer> spec) {
            spec.question("it", run -> question.apply(run));
        }

        static String ask(Function<Run<Integer>, ?> question) {
            return RHO.puzzle(() -> {
                        Pushed puzzle = new Pushed();
                        puzzle.question = question;
                        return puzzle;
                    })
                    .start()
                    .answer("it")
                    .text();
        }
    }

    @Test
    void aRunFromAStateTakesTheFieldsOfItsStepOrSaysThatItCannot() {
        assertThat(Pushed.ask(run -> List.of(
                        run.from(40).value(3),
                        run.state(2),
                        run.from(40).value(1),
                        run.first(BigInteger.valueOf(5), at -> at == 2))))
                .isEqualTo("[41, 0, 41, 7]");
        assertThatThrownBy(() -> Pushed.ask(
                        run -> run.from(Math.min(run.state(1), run.state(2))).value(1)))
                .hasMessageContaining("several steps");
    }

    private static final class Appends implements Puzzle<List<Integer>> {
        static final List<Integer> RULES = new ArrayList<>();

        @Override
        public List<Integer> parse(Input input) {
            RULES.add(1);
            return new ArrayList<>(List.of(0));
        }

        @Override
        public List<Integer> step(List<Integer> sum) {
            sum.set(0, sum.get(0) + RULES.size());
            return sum;
        }
    }

    @Test
    void aSecondParseFindsTheStaticsAsTheFirstDid() {
        assertThat(RHO.puzzle(Appends::new).start().value(5).text()).isEqualTo("[5]");
    }

    private static final class InAStatic implements Puzzle<int[]> {
        static int[] cells;

        @Override
        public int[] parse(Input input) {
            cells = new int[1];
            return cells;
        }

        @Override
        public int[] step(int[] state) {
            state[0] = Math.min(3, state[0] + 1);
            return state;
        }
    }

    @Test
    void aStateThatAStaticHoldsIsRefusedThoughItComesToRest() {
        assertThatThrownBy(() -> RHO.puzzle(InAStatic::new).start().value(100))
                .hasMessageContaining("the static field InAStatic.cells changed");
    }

    @Test
    void diceProveNoLoop() {
        Setup dice = Toys.plain(() -> new int[1], at -> new int[] {new SecureRandom().nextInt(2)});
        assertThatThrownBy(() -> dice.start().value(FAR)).hasMessageContaining("not deterministic");
        assertThat(dice.check()).singleElement().asString().contains("not deterministic");
    }

    @Test
    void aKeyMayBeAnArrayThatChanges() {
        UnaryOperator<int[]> step = at -> {
            at[0] = at[0] == 9 ? 4 : at[0] + 1;
            return at;
        };
        assertThat(Toys.ask(() -> new int[1], Model.plain(step), run -> run.firstRepeat(at -> at))
                        .text())
                .isEqualTo("10");
    }

    @Test
    void aLargeStateGoesBackByASecondParse() {
        Simulation run = Toys.modelled(
                        () -> new long[1 << 20],
                        Model.<long[]>inPlace(cells -> cells[cells.length - 1]++),
                        spec -> spec.question(
                                "it",
                                asked -> Stream.of(asked.state(9), asked.state(4), asked.state(6))
                                        .map(cells -> cells[cells.length - 1])
                                        .toList()))
                .start();
        assertThat(run.answer("it").text()).isEqualTo("[9, 4, 6]");
    }

    private final List<String> results = new ArrayList<>();

    @Test
    void whatTheCallingProgramChangesIsNeverPutBack() {
        int[] stride = {1};
        Simulation run = Rho.load()
                .puzzle(() -> new Puzzle<int[]>() {
                    @Override
                    public int[] parse(Input input) {
                        return new int[1];
                    }

                    @Override
                    public int[] step(int[] at) {
                        at[0] += stride[0];
                        return at;
                    }

                    @Override
                    public Object value(int[] at) {
                        return results.isEmpty() ? at[0] : -at[0];
                    }
                })
                .start();
        results.add(run.value(5).text());
        stride[0] = 2;
        results.add(run.value(7).text());
        results.add(run.value(3).text());
        assertThat(results).containsExactly("5", "-14", "-6");
        assertThat(stride).containsExactly(2);
    }
}

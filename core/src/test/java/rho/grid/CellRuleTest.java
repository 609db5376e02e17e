package rho.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellRuleTest {
    private static final int[] TILES = ".#o🌲abcdefg".codePoints().toArray();
    private static final Plane GLIDER = plane(".#.", "..#", "###");
    private static final Plane R_PENTOMINO = plane(".##", "##.", ".#.");

    private final CellRule life = CellRule.of(".#", cell -> {
        int alive = cell.neighbours('#');
        return alive == 3 || (alive == 2 && cell.tile() == '#') ? '#' : '.';
    });

    private static Plane plane(String... rows) {
        return Plane.of(Grid.of(List.of(rows), '.'));
    }

    private static Plane after(CellRule rule, Plane plane, BigInteger steps) {
        return rule.advance(plane, steps, () -> {});
    }

    /** A rule that is a hash of what it sees: either all nine tiles, or only the middle and the sum. */
    private record RandomRule(int tiles, long seed, boolean onlyCounts) {
        static RandomRule of(int tiles, Random random) {
            return new RandomRule(tiles, random.nextLong(), random.nextBoolean());
        }

        int next(IntBinaryOperator tileAt) {
            long seen = seed + 1_000_003L * tileAt.applyAsInt(0, 0);
            for (Vec way : Vec.EIGHT) {
                seen = (onlyCounts ? seen : 31 * seen) + tileAt.applyAsInt(way.x(), way.y());
            }
            return TILES[Math.floorMod(TileHash.scrambledOdd(seen) >> 1, tiles)];
        }

        CellRule tabled() {
            return CellRule.of(new String(TILES, 0, tiles), cell -> next(cell::at));
        }

        Grid soup(Random random, int maxSide) {
            Size size = new Size(1 + random.nextInt(maxSide), 1 + random.nextInt(maxSide));
            return Grid.of(size, TILES[random.nextInt(tiles)], (x, y) -> TILES[random.nextInt(tiles)]);
        }

        Grid stepPlainly(Grid grid) {
            return grid.map((x, y, tile) -> next((dx, dy) -> grid.at(x + dx, y + dy)));
        }

        /** A step on a grid that grows by a cell on every side, as the changes on a plane can. */
        Grid growPlainly(Grid grid) {
            return Grid.of(
                    new Size(grid.width() + 2, grid.height() + 2),
                    next((dx, dy) -> grid.background()),
                    (x, y) -> next((dx, dy) -> grid.get(x - 1 + dx, y - 1 + dy)));
        }
    }

    private static Plane placed(Grid grid, int left, int top) {
        return Plane.of(grid.background(), cells -> grid.forEach((x, y, tile) -> cells.visit(left + x, top + y, tile)));
    }

    @Property(seed = "1")
    void aGridOrATorusStepsAsItWouldCellByCell(
            @ForAll @IntRange(min = 1, max = 9) int tiles, @ForAll long seed, @ForAll boolean wraps) {
        Random random = new Random(seed);
        RandomRule rule = RandomRule.of(tiles, random);
        CellRule tabled = rule.tabled();
        Grid grid = wraps ? rule.soup(random, 30).wrapped() : rule.soup(random, 30);
        Grid stepped = grid;
        for (int step = 0; step < 6; step++) {
            grid = rule.stepPlainly(grid);
            stepped = tabled.step(stepped);
            assertThat(stepped).isEqualTo(grid).hasSameHashCodeAs(grid).hasToString(grid.toString());
            assertThat(grid.rotate()).isEqualTo(stepped.rotate());
        }
    }

    @Property(seed = "2", tries = 120)
    void aPlaneJumpsToWherePlainStepsLead(@ForAll @IntRange(min = 2, max = 5) int tiles, @ForAll long seed) {
        Random random = new Random(seed);
        RandomRule rule = RandomRule.of(tiles, random);
        CellRule tabled = rule.tabled();
        Grid grid = rule.soup(random, 20);
        int left = random.nextInt(200) - 100;
        int top = random.nextInt(200) - 100;
        Plane start = placed(grid, left, top);
        int steps = random.nextInt(50);
        for (int step = 0; step < steps; step++) {
            grid = rule.growPlainly(grid);
        }
        Plane expected = placed(grid, left - steps, top - steps);
        Plane reached = after(tabled, start, BigInteger.valueOf(steps));
        assertThat(reached).isEqualTo(expected).hasSameHashCodeAs(expected);
        assertThat(reached.count()).isEqualTo(grid.count());
        assertThat(reached.window(left - steps, top - steps, new Size(grid.width(), grid.height())))
                .hasToString(grid.toString());
        assertThat(reached).hasToString(MutablePlane.of(grid).toString());
        assertThat(tabled.step(reached)).isEqualTo(after(tabled, start, BigInteger.valueOf(steps + 1)));
    }

    @Test
    void aLaterTileReplacesAnEarlierOne() {
        Plane drawn = Plane.of(
                '.',
                cells -> "#ab.cde#".chars().forEach(tile -> {
                    cells.visit(0, 0, tile);
                    cells.visit(-40, tile, 'z');
                    cells.visit(-40, tile, '.');
                }));
        assertThat(drawn).isEqualTo(plane("#"));
    }

    @Test
    void aGliderNeverRepeatsAndABlinkerDoes() {
        Plane moved = after(life, GLIDER, BigInteger.valueOf(4));
        assertThat(moved).isNotEqualTo(GLIDER).hasToString(GLIDER.toString());
        assertThat(List.of(moved.frame().originX(), moved.frame().originY())).containsExactly(1L, 1L);
        assertThat(life.step(life.step(plane("###")))).isEqualTo(plane("###"));
        assertThat(life.step(plane("#"))).isEqualTo(plane()).hasToString("");
    }

    @Test
    void aStepOfThousandsOfDigitsNeedsNoDeepStack() {
        Plane far = after(life, GLIDER, BigInteger.TEN.pow(4000));
        assertThat(far.count('#')).isEqualTo(5);
        assertThat(far.frame()).hasToString(GLIDER.toString()).matches(frame -> !frame.partial());
    }

    @Test
    void countsPassSixtyFourBitsAndALargePatternIsShownThroughAWindow() {
        CellRule spread = CellRule.of(".#", cell -> cell.tile() == '#' || cell.neighbours('#') > 0 ? '#' : '.');
        BigInteger steps = BigInteger.TEN.pow(30);
        Plane square = after(spread, plane("#"), steps);
        BigInteger side = steps.add(steps).add(BigInteger.ONE);
        assertThat(square).hasToString(side.pow(2) + " cells in a pattern of " + side + "x" + side);
        assertThat(square.frame().partial()).isTrue();
        assertThat(square.frame().count()).isEqualTo(1024 * 1024);
    }

    @Test
    void aWindowFindsThePatternWhenNothingStandsNearTheOrigin() {
        Plane parting = plane("###...", "#.....", ".#....", "......", "......", "....#.", ".....#", "...###");
        assertThat(after(life, parting, BigInteger.TEN.pow(30)).frame().count()).isEqualTo(5);
    }

    @Test
    void aBackgroundThatChangesHasNoCount() {
        CellRule rotate = CellRule.of("abc", cell -> cell.tile() == 'c' ? 'a' : cell.tile() + 1);
        Plane far = after(rotate, Plane.of(Grid.of(List.of("bcc"), 'a')), BigInteger.TEN.pow(50));
        assertThat(far).hasToString("caa");
        assertThat(far.count('a')).isEqualTo(2);
        assertThatThrownBy(() -> far.count('b')).hasMessageContaining("background");
    }

    @Test
    void aCheckEndsOneLongJumpAndTheRuleStillWorks() {
        int[] checks = {0};
        assertThatThrownBy(() -> life.advance(R_PENTOMINO, BigInteger.TWO.pow(40), () -> {
                    if (++checks[0] == 50) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(after(life, R_PENTOMINO, BigInteger.TWO.pow(40)).count()).isEqualTo(116);
    }

    @Test
    void threadsMayShareARule() {
        assertThat(IntStream.range(0, 16)
                        .parallel()
                        .mapToObj(i -> after(life, R_PENTOMINO, BigInteger.valueOf(1103 + i))))
                .allSatisfy(plane -> assertThat(plane.count()).isEqualTo(116));
    }

    @Test
    void aRuleThatThrowsDiceIsRefused() {
        Random dice = new Random(1);
        CellRule rule = CellRule.of(".#", cell -> dice.nextInt(10) == 0 ? '#' : '.');
        assertThatThrownBy(() -> rule.step(GLIDER)).hasMessageContaining("two answers");
    }

    @Test
    void aTileThatTheRuleDoesNotListIsNamed() {
        Grid grid = Grid.of(List.of(".x"), '.');
        assertThatThrownBy(() -> life.step(grid)).hasMessageStartingWith("'x' is not one of the rule's tiles");
        assertThatThrownBy(() -> life.step(Plane.of(grid)))
                .hasMessageStartingWith("'x' is not one of the rule's tiles");
        assertThatThrownBy(() -> CellRule.of(".x", cell -> 1).step(grid))
                .hasMessageStartingWith("the rule gave the number 1");
        assertThatThrownBy(() -> CellRule.of(".x", cell -> cell.at(2, 0)).step(grid))
                .hasMessageContaining("one cell far");
        assertThatThrownBy(() -> CellRule.of(".#.", CellRule.Cell::tile)).hasMessageContaining("twice");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 7, 256})
    void aStepwiseRuleAgreesWithThePlainOne(int count) {
        String tiles = IntStream.range(0, count)
                .mapToObj(code -> Character.toString('A' + code))
                .collect(Collectors.joining());
        Random random = new Random(count);
        for (List<Vec> order : List.of(List.of(Vec.LEFT, Vec.UP, new Vec(0, 0)), Vec.EIGHT)) {
            CellRule.Reader<Integer> reader = (sum, index, tile) -> (3 * sum + tile - 'A') % count;
            CellRule stepwise = CellRule.stepwise(tiles, order, 0, reader, sum -> 'A' + sum);
            CellRule plain = CellRule.of(
                    tiles,
                    cell -> 'A'
                            + order.stream().mapToInt(cell::at).reduce(0, (sum, tile) -> reader.read(sum, 0, tile)));
            Grid grid = Grid.of(new Size(19, 13), 'A', (x, y) -> 'A' + random.nextInt(count));
            assertThat(stepwise.step(grid)).isEqualTo(plain.step(grid));
            assertThat(stepwise.advance(Plane.of(grid), BigInteger.TEN, () -> {}))
                    .isEqualTo(plain.advance(Plane.of(grid), BigInteger.TEN, () -> {}));
        }
    }
}

package rho.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
    private static final Grid SMALL = Grid.of(List.of("ab.", "..c"), '.');

    private static Grid points(long[]... points) {
        return Grid.points(List.of(points), point -> point[0], point -> point[1]);
    }

    @Test
    void outsideLiesTheBackgroundAndNeighboursFollowEdgesThatWrap() {
        assertThat(SMALL.get(-1, 1)).isEqualTo('.');
        assertThat(SMALL.neighbours(0, 1, 'c')).isZero();
        assertThat(SMALL.wrapped().neighbours(0, 1, 'c')).isOne();
        assertThat(SMALL.count('.')).isEqualTo(3);
    }

    @Test
    void aGridWithATileThatIsNoPrintableCharacterPrintsAsAlignedNumbers() {
        for (int tile : new int[] {Integer.MIN_VALUE, -1, 0, '\n', 27, 127, 128, 0xD800, 0x110000}) {
            assertThat(Grid.of(new Size(1, 1), '.', (x, y) -> tile)).hasToString(Integer.toString(tile));
        }
        int[][] board = {{2048, 0}, {64, -2}};
        assertThat(Grid.of(new Size(2, 2), 0, (x, y) -> board[y][x])).hasToString("2048    0\n  64   -2");
        assertThat(Grid.of(List.of("é😀", "# "), -1)).hasToString("é😀\n# ");
    }

    @Test
    void aHugeGridKeepsOnlyItsOccupiedCellsUntilTheyAreMany() {
        Size huge = new Size(4097, 4096);
        Grid few = Grid.of(huge, '.', (x, y) -> x == y ? '#' : '.');
        Grid many = Grid.of(huge, '.', (x, y) -> x == y || y < 100 ? '#' : '.');
        assertThat(few.getClass()).isEqualTo(SparseGrid.class);
        assertThat(few.count()).isEqualTo(4096);
        assertThat(many.getClass()).isEqualTo(DenseGrid.class);
        assertThat(many.count()).isEqualTo(100 * 4097 + 3996);
        Grid filled = few.edit(canvas -> many.forEach(canvas::set));
        assertThat(filled.getClass()).isEqualTo(DenseGrid.class);
        assertThat(filled.equals(many)).isTrue();
    }

    @Test
    void atAndGetFollowEdgesThatWrap() {
        Grid torus = SMALL.wrapped();
        assertThat(torus.at(-1, -1)).isEqualTo('c');
        assertThat(torus.at(new Vec(301, 200))).isEqualTo('b');
        assertThat(torus.get(-1, -1)).isEqualTo('c');
        assertThat(SMALL.at(-1, -1)).isEqualTo('.');
        assertThat(Grid.of(List.of(), '.').wrapped().at(0, 0)).isEqualTo('.');
    }

    @Test
    void aGridOfPointsWrapsToo() {
        Grid sparse = points(new long[] {0, 0}, new long[] {9999, 9999}).wrapped();
        assertThat(sparse.get(-1, -1)).isEqualTo('1');
        assertThat(sparse.get(-2, -1)).isEqualTo('.');
    }

    @Test
    void findsThePlacesOfATile() {
        assertThat(SMALL.find('c')).containsExactly(new Vec(2, 1)).allMatch(SMALL::contains);
        assertThat(SMALL.find('.')).containsExactly(new Vec(2, 0), new Vec(0, 1), new Vec(1, 1));
        assertThat(SMALL.contains(new Vec(3, 0))).isFalse();
    }

    @Test
    void directionsTurnAsOnAScreen() {
        assertThat(Vec.FOUR.stream().map(Vec::turnRight)).containsExactly(Vec.RIGHT, Vec.DOWN, Vec.LEFT, Vec.UP);
        assertThat(Vec.EIGHT)
                .doesNotHaveDuplicates()
                .allSatisfy(way ->
                        assertThat(way.turnLeft()).isEqualTo(way.turnRight().times(-1)));
        assertThatThrownBy(() -> new Vec(Integer.MAX_VALUE, 0).plus(Vec.RIGHT)).isInstanceOf(ArithmeticException.class);
        assertThat(Vec.of(3, -4).minus(new Vec(1, 2))).isEqualTo(new Vec(2, -6));
        assertThatThrownBy(() -> Vec.of(0, 1L << 31)).isInstanceOf(ArithmeticException.class);
        assertThat(SMALL.neighbours(1, 1, 'a', Vec.FOUR)).isZero();
        assertThat(SMALL.neighbours(1, 1, 'b', Vec.FOUR)).isOne();
    }

    @Property(seed = "7")
    void theQuickCountOfNeighboursIsTheCountOverTheEightDirections(@ForAll long seed, @ForAll boolean wraps) {
        Random random = new Random(seed);
        Grid fixed =
                Grid.of(new Size(1 + random.nextInt(6), 1 + random.nextInt(6)), 0, (x, y) -> random.nextInt(3) - 1);
        Grid grid = wraps ? fixed.wrapped() : fixed;
        assertThat(grid.map(grid::neighbours))
                .isEqualTo(grid.map((x, y, tile) -> grid.neighbours(x, y, tile, Vec.EIGHT)));
        assertThat(grid.count(-1)).isEqualTo(grid.find(-1).size());
    }

    @Test
    void rotatesClockwise() {
        assertThat(SMALL.rotate()).hasToString(".a\n.b\nc.");
        assertThat(SMALL.rotate().rotate().rotate().rotate()).isEqualTo(SMALL);
    }

    @Test
    void anEditChangesOnlyTheCopyAndOnlyDuringTheCall() {
        AtomicReference<Grid.Canvas> leaked = new AtomicReference<>();
        Grid edited = SMALL.edit(canvas -> {
            canvas.set(2, 0, canvas.get(0, 0));
            leaked.set(canvas);
        });
        assertThatThrownBy(() -> leaked.get().set(0, 0, 'x')).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(edited).hasToString("aba\n..c");
        assertThat(SMALL).hasToString("ab.\n..c");
    }

    @Test
    void farPointsCostOnlyThemselves() {
        Grid sky = points(new long[] {-5, 7}, new long[] {-5, 7}, new long[] {1_999_999_994, 2_000_000_006});
        assertThat(List.of(sky.originX(), sky.originY(), (long) sky.width())).containsExactly(-5L, 7L, 2_000_000_000L);
        assertThat(sky.get(0, 0)).isEqualTo('2');
        assertThat(sky.plain('#').find('#')).containsExactly(new Vec(0, 0), new Vec(1_999_999_999, 1_999_999_999));
        assertThat(sky.edit(canvas -> canvas.set(1, 1, '#')).rotate().touching())
                .isOne();
        assertThatThrownBy(sky::toString).isInstanceOf(GridTooLargeException.class);
        assertThatThrownBy(() -> points(new long[] {Long.MIN_VALUE, 0}, new long[] {Long.MAX_VALUE, 0}))
                .isInstanceOf(GridTooLargeException.class);
    }

    @Property(seed = "5")
    void pointsAndTheSameTilesCellByCellAreOneValue(
            @ForAll @IntRange(min = 1, max = 200) int width,
            @ForAll @IntRange(min = 1, max = 200) int height,
            @ForAll @IntRange(max = 900) int count) {
        Random random = new Random(count);
        Residues xs = Residues.generate(width, count, i -> random.nextLong());
        Residues ys = Residues.generate(height, count, i -> random.nextInt(9) - 4);
        int[] stacks = new int[width * height];
        for (int i = 0; i < count; i++) {
            stacks[ys.get(i) * width + xs.get(i)]++;
        }
        Grid cells = Grid.of(
                        new Size(width, height), '.', (x, y) -> ".123456789".charAt(Math.min(9, stacks[y * width + x])))
                .wrapped();
        Grid torus = Grid.torus(xs, ys);
        assertThat(torus.touching()).isEqualTo(cells.touching());
        assertThat(torus).isEqualTo(cells).hasSameHashCodeAs(cells).hasToString(cells.toString());
    }

    @Test
    void gridsThatLookAlikeAreEqualOnlyIfAStepCannotTellThemApart() {
        Grid here = points(new long[] {0, 0}, new long[] {1, 1});
        Grid movedOn = points(new long[] {5, 0}, new long[] {6, 1});
        Grid fixed = Grid.of(List.of("1.", ".1"), '.');
        assertThat(List.of(here, movedOn, fixed, fixed.wrapped()))
                .doesNotHaveDuplicates()
                .allSatisfy(grid -> assertThat(grid).hasToString("1.\n.1"));
        assertThat(here.map((x, y, tile) -> tile)).isEqualTo(here).hasSameHashCodeAs(here);
        assertThat(here.wrapped()).isEqualTo(fixed.wrapped());
    }

    @ParameterizedTest
    @ValueSource(ints = {101, 200_003})
    void residuesThatDifferInAnyOneValueHaveDifferentHashes(int modulus) {
        Set<Integer> hashes = new HashSet<>();
        for (int place = 0; place < 100; place++) {
            for (int value = 1; value <= 100; value++) {
                long[] values = new long[100];
                values[place] = value;
                hashes.add(Residues.generate(modulus, 100, i -> values[i]).hashCode());
            }
        }
        assertThat(hashes).hasSizeGreaterThan(9_990);
    }

    @Property(seed = "7")
    void aSampleOfPointsIsEvenlySpaced(
            @ForAll @IntRange(min = 1, max = 200) int width,
            @ForAll @IntRange(max = 100) int count,
            @ForAll @IntRange(min = 1, max = 120) int sample) {
        Random random = new Random(count);
        Residues xs = Residues.generate(width, count, i -> random.nextLong());
        int stride = Math.max(1, (count + sample - 1) / sample);
        int[] expected = new int[width];
        for (int i = 0; i < count / stride; i++) {
            expected[xs.get(i * stride)]++;
        }
        assertThat(Grid.torus(xs, xs).columnCounts(sample)).isEqualTo(expected);
    }

    @Property(seed = "6")
    void residuesAddByTheirModulus(@ForAll @IntRange(min = 1) int modulus, @ForAll long a, @ForAll long b) {
        Residues sum = Residues.generate(modulus, 1, i -> a).plus(Residues.generate(modulus, 1, i -> b));
        assertThat(sum.get(0)).isEqualTo(Math.floorMod(a % modulus + b % modulus, modulus));
    }
}

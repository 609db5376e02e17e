package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import rho.grid.CellRule;
import rho.grid.Grid;
import rho.grid.Plane;
import rho.grid.Size;
import rho.grid.Vec;
import rho.spi.Evidence;
import rho.spi.Model;
import rho.spi.OutOfTimeException;

class AutomataTest {
    private static final String TILES = "0123";

    private static Setup life(int birth, String... rows) {
        CellRule rule = CellRule.of(".#", cell -> {
            int alive = cell.neighbours('#');
            return alive == birth || (alive == 2 && cell.tile() == '#') ? '#' : '.';
        });
        return Toys.modelled(() -> Plane.of(Grid.of(List.of(rows), '.')), Model.plane(rule));
    }

    /** A random rule: the next tile for each own tile and each sum of the neighbours' digits. */
    private static int[][] randomRule(int tiles, Random random) {
        int[][] next = new int[tiles][];
        for (int tile = 0; tile < tiles; tile++) {
            next[tile] = random.ints(8L * tiles, '0', '0' + tiles).toArray();
        }
        return next;
    }

    private static CellRule tabled(int[][] next) {
        return CellRule.of(
                TILES.substring(0, next.length),
                cell -> next[cell.tile() - '0'][
                        Vec.EIGHT.stream().mapToInt(way -> cell.at(way) - '0').sum()]);
    }

    private static Grid stepPlainly(int[][] next, Grid grid) {
        return grid.map((x, y, tile) -> next[tile - '0'][
                Vec.EIGHT.stream()
                        .mapToInt(way -> grid.at(x + way.x(), y + way.y()) - '0')
                        .sum()]);
    }

    @Property(seed = "1", tries = 60)
    void cellsAgreeWithPlainSteps(
            @ForAll @IntRange(min = 2, max = 4) int tiles, @ForAll long seed, @ForAll boolean wraps) {
        Random random = new Random(seed);
        int[][] next = randomRule(tiles, random);
        Grid soup = Grid.of(new Size(3, 2), '0', (x, y) -> '0' + random.nextInt(tiles));
        Grid start = wraps ? soup.wrapped() : soup;
        Grid expected = start;
        for (int step = 0; step < 20_000; step++) { // There are at most 4,096 states.
            expected = stepPlainly(next, expected);
        }
        Answer answer =
                Toys.modelled(() -> start, Model.cells(tabled(next))).start().value(20_000);
        assertThat(answer.value()).isEqualTo(expected);
        assertThat(answer.evidence()).isEqualTo(Evidence.PROVED);
    }

    /** A torus that is too large for anything to get round it behaves as the plane does. */
    @Property(seed = "2", tries = 20)
    void aPlaneAgreesWithPlainStepsInAnyOrder(@ForAll @IntRange(min = 2, max = 4) int tiles, @ForAll long seed) {
        Random random = new Random(seed);
        int[][] next = randomRule(tiles, random);
        Size size = new Size(100, 100);
        Grid soup = Grid.of(size, '0', (x, y) -> x / 5 == 10 && y / 5 == 10 ? '0' + random.nextInt(tiles) : '0');
        List<Grid> expected = new ArrayList<>(List.of(soup.wrapped()));
        while (expected.size() <= 45) {
            expected.add(stepPlainly(next, expected.get(expected.size() - 1)));
        }
        Simulation run =
                Toys.modelled(() -> Plane.of(soup), Model.plane(tabled(next))).start();
        for (int step : new int[] {40, 45, 7, 33, 0, 34}) {
            Answer answer = run.value(step);
            assertThat(((Plane) answer.value()).window(0, 0, size))
                    .hasToString(expected.get(step).toString());
            assertThat(answer.evidence()).isEqualTo(step > 32 ? Evidence.PROVED : Evidence.SIMULATED);
        }
    }

    @Test
    void anOscillatorHasItsLoop() {
        assertThat(life(3, "##########").start().cycle()).satisfies(cycle -> {
            assertThat(List.of(cycle.start(), cycle.period())).containsExactly(BigInteger.TWO, BigInteger.valueOf(15));
            assertThat(cycle.evidence()).isEqualTo(Evidence.PROVED);
        });
    }

    @Test
    void theTimeoutHoldsInsideOneJump() {
        Simulation run =
                life(2, "##", "#.", ".#").timeout(Duration.ofMillis(100)).start();
        assertThatThrownBy(() -> run.value(1L << 60)).isInstanceOf(OutOfTimeException.class);
    }
}

package rho.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HashlifeTest {
    private static final long TIGHT = 300_000;

    private final RuleMemo life = RuleMemo.of(new TileCodes(0, 1), nine -> {
        int sum = Arrays.stream(nine).sum();
        return sum == 3 || (sum == 4 && nine[4] == 1) ? 1 : 0;
    });

    private static Quadtree soup(int side, Random random) {
        QuadtreeBuilder builder = new QuadtreeBuilder(0);
        for (int cell = 0; cell < side * side; cell++) {
            builder.set(cell % side, cell / side, random.nextInt(2));
        }
        return builder.build();
    }

    @Property(seed = "3", tries = 12)
    void collectingChangesNoResult(@ForAll long seed) {
        Random random = new Random(seed);
        Hashlife tight = new Hashlife(life, TIGHT);
        Hashlife roomy = new Hashlife(life, Long.MAX_VALUE);
        Quadtree tree = soup(100, random);
        for (int round = 0; round < 3; round++) {
            BigInteger steps = BigInteger.valueOf(random.nextInt(1500));
            Quadtree expected = roomy.advance(tree, steps, () -> {});
            assertThat(tight.advance(tree, steps, () -> {})).isEqualTo(expected);
            tree = expected;
        }
        assertThat(tight.bytes()).isLessThanOrEqualTo(TIGHT).isLessThan(roomy.bytes());
    }

    /** Each number of tiles has its own kernel. The rule is noise, and at times brings empty space to life. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 64, 65, 256})
    void everyKernelAgreesWithPlainSteps(int tiles) {
        Random random = new Random(tiles);
        for (int round = 0; round < 4; round++) {
            int salt = random.nextInt();
            boolean staysEmpty = round % 2 == 0;
            RuleMemo.Rule rule = nine -> staysEmpty && Arrays.stream(nine).sum() == 0
                    ? 0
                    : Math.floorMod(Pool.mix(salt + 31L * Arrays.hashCode(nine)), tiles);
            int steps = 15 + round;
            int side = 4 * steps + 8;
            int[][] cells = new int[side][side];
            QuadtreeBuilder start = new QuadtreeBuilder(0);
            for (int cell = 0; cell < 64; cell++) {
                int tile = random.nextInt(tiles);
                cells[2 * steps + cell / 8][2 * steps + cell % 8] = tile;
                start.set(2 * steps + cell % 8, 2 * steps + cell / 8, tile);
            }
            for (int step = 0; step < steps; step++) {
                cells = stepped(cells, rule);
            }
            QuadtreeBuilder expected = new QuadtreeBuilder(cells[0][0]);
            for (int cell = 0; cell < side * side; cell++) {
                expected.set(cell % side, cell / side, cells[cell / side][cell % side]);
            }
            RuleMemo table = RuleMemo.of(new TileCodes(IntStream.range(0, tiles).toArray()), rule);
            assertThat(new Hashlife(table, Long.MAX_VALUE).advance(start.build(), BigInteger.valueOf(steps), () -> {}))
                    .isEqualTo(expected.build());
        }
    }

    private static int[][] stepped(int[][] torus, RuleMemo.Rule rule) {
        int side = torus.length;
        int[][] next = new int[side][side];
        int[] nine = new int[9];
        for (int cell = 0; cell < side * side; cell++) {
            for (int i = 0; i < nine.length; i++) {
                nine[i] = torus[Math.floorMod(cell / side + i / 3 - 1, side)][Math.floorMod(cell + i % 3 - 1, side)];
            }
            next[cell / side][cell % side] = rule.next(nine);
        }
        return next;
    }

    @Test
    void aCheckThatEndsAJumpLearnsWhetherMemoryWasShort() {
        Quadtree start = soup(100, new Random(1));
        for (long budget : new long[] {TIGHT, Long.MAX_VALUE}) {
            int[] checks = {0};
            assertThatThrownBy(() -> new Hashlife(life, budget).advance(start, BigInteger.valueOf(1 << 20), () -> {
                        if (++checks[0] == 200) {
                            throw new CancellationException();
                        }
                    }))
                    .isInstanceOf(CancellationException.class)
                    .matches(failure -> ShortOfMemory.ledTo(failure) == (budget == TIGHT));
        }
    }

    @Test
    void aPatternThatOutgrowsTheBudgetEndsWithAMessage() {
        RuleMemo seeds = RuleMemo.of(
                new TileCodes(0, 1), nine -> nine[4] == 0 && Arrays.stream(nine).sum() == 2 ? 1 : 0);
        Quadtree start = soup(16, new Random(1));
        assertThatThrownBy(() -> new Hashlife(seeds, TIGHT).advance(start, BigInteger.valueOf(1 << 14), () -> {}))
                .isInstanceOf(OutOfMemoryError.class)
                .hasMessageContaining("the pattern needs more");
    }
}

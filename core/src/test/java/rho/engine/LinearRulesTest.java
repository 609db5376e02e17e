package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rho.spi.Counts;
import rho.spi.Matrix;
import rho.spi.Model;
import rho.spi.Placed;
import rho.spi.Shuffle;

/** Matrices, populations and shuffles reach far steps as plain steps do. */
class LinearRulesTest {
    private static final BigInteger FAR = BigInteger.TEN.pow(18);
    private static final Matrix FIBONACCI = Matrix.of(new long[] {0, 1}, new long[] {1, 1});

    private static Simulation repeating(Matrix matrix) {
        return Toys.modelled(() -> Matrix.vector(0, 1), Model.repeat(matrix)).start();
    }

    @Test
    void aMatrixIsExactOrModuloAnyNumber() {
        assertThat(repeating(FIBONACCI).value(100).text()).isEqualTo("[354224848179261915075, 573147844013817084101]");
        assertThat(repeating(FIBONACCI.modulo(10)).value(FAR).text()).isEqualTo("[5, 1]");
        assertThatThrownBy(() -> repeating(FIBONACCI).value(FAR)).hasMessageContaining("Matrix.modulo");
        assertThatThrownBy(() -> Matrix.of(new long[] {1, 2})).hasMessageContaining("square");
    }

    @Test
    void matricesComposeInTheirOrder() {
        Matrix other = Matrix.of(new long[] {2, -3}, new long[] {0, 5});
        assertThat(FIBONACCI.then(other).apply(Matrix.vector(7, 11))).isEqualTo(Matrix.vector(-32, 90));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 1024, 1_000_000_000, 20_092_010})
    void manyKindsTakeAnyModulus(long modulus) {
        Model<Counts<Integer>> model =
                Model.population(age -> age == 299 ? List.of(0, 1, 1) : List.of(age + 1, age / 2));
        Counts<Integer> first = Counts.of(List.of(0)).modulo(BigInteger.valueOf(modulus));
        assertThat(Toys.modelled(() -> first, model).start().value(2000).value())
                .isEqualTo(Stream.iterate(first, model::step)
                        .skip(2000)
                        .findFirst()
                        .orElseThrow());
    }

    @Test
    void aShuffleMayCopyPlaces() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            int size = 1 + random.nextInt(9);
            List<int[]> moves = Stream.generate(() -> random.ints(size, 0, size).toArray())
                    .limit(1 + random.nextInt(2))
                    .toList();
            Model<Placed<Integer, Integer>> model =
                    Model.shuffle(turn -> new Shuffle.Move<>((turn + 1) % moves.size(), moves.get(turn)));
            Placed<Integer, Integer> first =
                    new Placed<>(0, random.ints(size, 0, 4).boxed().toList());
            Simulation plain = Toys.plain(() -> first, model::step).start();
            Simulation shuffled = Toys.modelled(() -> first, model).start();
            assertThat(shuffled.cycle()).isEqualTo(plain.cycle());
            for (BigInteger step : List.of(FAR, BigInteger.valueOf(7), BigInteger.valueOf(12))) {
                assertThat(shuffled.value(step).value())
                        .isEqualTo(plain.value(step).value());
            }
        }
    }
}

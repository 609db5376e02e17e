package rho.viewer.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rho.engine.Rho;
import rho.grid.Grid;
import rho.spi.Input;
import rho.spi.Puzzle;

class PaletteTest {
    /** The least distance in plain RGB, which is not the measure that the colours were chosen by. */
    private static double nearestPair(IntStream tiles) {
        Palette palette = new Palette();
        int[] colours = IntStream.concat(IntStream.of(new Palette().background()), tiles.map(palette::colour))
                .toArray();
        double nearest = Double.MAX_VALUE;
        for (int i = 0; i < colours.length; i++) {
            for (int j = 0; j < i; j++) {
                double sum = 0;
                for (int shift = 0; shift <= 16; shift += 8) {
                    sum += Math.pow((colours[i] >> shift & 0xFF) - (colours[j] >> shift & 0xFF), 2);
                }
                nearest = Math.min(nearest, Math.sqrt(sum));
            }
        }
        return nearest;
    }

    @Test
    void anyTwoTilesGetColoursFarApart() {
        for (int one = ' '; one <= '~'; one++) {
            for (int other = ' '; other < one; other++) {
                assertThat(nearestPair(IntStream.of(one, other))).isGreaterThan(60);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"8, 60", "26, 30", "255, 15"})
    void howFarApartColoursAreDependsOnlyOnHowManyTilesThereAre(int count, int distance) {
        Random random = new Random(count);
        for (int round = 0; round < 20; round++) {
            assertThat(nearestPair(random.ints(' ', 0x200).distinct().limit(count)))
                    .isGreaterThan(distance);
        }
    }

    @Test
    void aTileKeepsItsColourWhenThereAreMoreTilesThanColours() {
        Palette palette = new Palette();
        int[] colours = IntStream.range(0, 600).map(palette::colour).toArray();
        assertThat(colours).doesNotContain(new Palette().background());
        assertThat(IntStream.range(0, 600).map(palette::colour).toArray()).isEqualTo(colours);
    }

    @Test
    void coloursDoNotDependOnWhereTilesStand() {
        Palette one = new Palette();
        Palette other = new Palette();
        one.addTilesOf(Grid.of(List.of("#ai"), '.'));
        other.addTilesOf(Grid.of(List.of("ia#"), '.'));
        assertThat("#ai".chars().map(one::colour).toArray())
                .isEqualTo("#ai".chars().map(other::colour).toArray());
    }

    @Test
    void aPuzzleMayGiveItsTilesColours() {
        Palette palette = new Palette(Rho.load()
                .puzzle(() -> new Puzzle<char[][]>() {
                    @Override
                    public char[][] parse(Input input) {
                        return new char[][] {"#.O".toCharArray()};
                    }

                    @Override
                    public char[][] step(char[][] rows) {
                        return rows;
                    }

                    @Override
                    public Map<Character, Integer> colours() {
                        return Map.of('.', 0x303030, 'O', 0x0080FF);
                    }
                })
                .start());
        assertThat(List.of(palette.background(), palette.colour('O'), palette.colour('#')))
                .containsExactly(0x303030, 0x0080FF, new Palette().colour('#'));
    }
}

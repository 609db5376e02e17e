package rho.tetris;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import rho.engine.Rho;
import rho.engine.Simulation;
import rho.spi.Cycle;
import rho.spi.Evidence;

@Tag("sweep")
class SweepTest {
    private static final Rho RHO = Rho.load();

    @Test
    void everyPatternOfUpToSixteenJetsAgreesWithStepping() {
        List<String> unproved = IntStream.range(2, 1 << 17)
                .parallel()
                .mapToObj(bits -> Integer.toBinaryString(bits)
                        .substring(1)
                        .replace('0', '<')
                        .replace('1', '>'))
                .filter(jets -> checked(jets) != Evidence.PROVED)
                .toList();
        System.out.println(unproved.size() + " of 131,070 patterns have no proof");
        assertThat(unproved).hasSizeLessThanOrEqualTo(57);
    }

    /** A proved lap is held against ten more laps, and an observed one against four times the steps watched. */
    private static Evidence checked(String jets) {
        Simulation run = RHO.puzzle("tetris").text(jets).start();
        Cycle cycle = run.cycle();
        long start = cycle.start().longValueExact();
        long period = cycle.period().longValueExact();
        PlainTower plain = new PlainTower(jets, 7, PlainTower.STANDARD);
        boolean proved = cycle.evidence() == Evidence.PROVED;
        long end = proved ? 2 * start + 12 * period : 40_000;
        for (long step = proved ? start : end - 2 * period; step <= end; step++) {
            if (!run.value(step).text().equals(Integer.toString(plain.heightAt(step)))) {
                throw new AssertionError(jets + " differs at step " + step + " after " + cycle);
            }
        }
        return cycle.evidence();
    }
}

package rho.robots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.engine.Simulation;
import rho.spi.InputException;
import rho.spi.NoAnswerException;

class RobotsTest {
    private static final Rho RHO = Rho.load();

    private static Setup robots(String text) {
        return RHO.puzzle("robots").text(text);
    }

    @Test
    void passesItsOwnChecks() {
        assertThat(RHO.puzzle("robots").check()).isEmpty();
    }

    @Property(seed = "14")
    void safetyFactorAndPeriodEqualPlainStepping(
            @ForAll @IntRange(min = 1, max = 18) int width,
            @ForAll @IntRange(min = 1, max = 18) int height,
            @ForAll long seed) {
        Random random = new Random(seed);
        int[][] robots = new int[1 + random.nextInt(40)][];
        Arrays.setAll(robots, i -> new int[] {
            random.nextInt(width), random.nextInt(height), random.nextInt(81) - 40, random.nextInt(81) - 40
        });
        String text = text(robots);
        Simulation run = robots(text).set("size", width + "x" + height).start();
        long period = run.cycle().period().longValueExact();
        for (int step = 0; step <= 3 * period; step++) {
            assertThat(run.value(step).value()).isEqualTo(safety(robots, width, height));
            assertThat(text(robots).equals(text)).isEqualTo(step % period == 0);
            for (int[] robot : robots) {
                robot[0] = Math.floorMod(robot[0] + robot[2], width);
                robot[1] = Math.floorMod(robot[1] + robot[3], height);
            }
        }
    }

    private static String text(int[][] robots) {
        return Arrays.stream(robots)
                .map(r -> "p=" + r[0] + "," + r[1] + " v=" + r[2] + "," + r[3])
                .collect(Collectors.joining("\n"));
    }

    private static BigInteger safety(int[][] robots, int width, int height) {
        long[] counts = new long[4];
        for (int[] robot : robots) {
            boolean middle = (width % 2 == 1 && robot[0] == width / 2) || (height % 2 == 1 && robot[1] == height / 2);
            counts[(robot[0] < width / 2 ? 0 : 1) + (robot[1] < height / 2 ? 0 : 2)] += middle ? 0 : 1;
        }
        return BigInteger.valueOf(counts[0] * counts[1] * counts[2] * counts[3]);
    }

    @Test
    void theSafetyFactorMayPass64Bits() {
        String corners = "p=0,0 v=0,0\np=100,0 v=0,0\np=0,102 v=0,0\np=100,102 v=0,0\n".repeat(70_000);
        assertThat(robots(corners).start().value(1).value())
                .isEqualTo(BigInteger.valueOf(70_000).pow(4));
    }

    @Test
    void robotsThatFitBothPublishedRoomsNeedASize() {
        String corners = "p=0,0 v=0,0\np=10,0 v=0,0\np=0,6 v=0,0\np=10,6 v=0,0";
        assertThatThrownBy(() -> robots(corners).start())
                .isInstanceOf(InputException.class)
                .hasMessageContaining("-p size=11x7");
        assertThat(robots(corners).set("size", "11x7").start().value(0).text()).isEqualTo("1");
        assertThat(robots(corners).set("size", "101x103").start().value(0).text())
                .isEqualTo("0");
        assertThat(robots(corners + "\np=11,0 v=0,0").start().value(0).text()).isEqualTo("0");
    }

    @Test
    void theExampleHasNoPicture() {
        Simulation run = RHO.puzzle("robots").example().set("size", "101x103").start();
        assertThatThrownBy(() -> run.answer("part2"))
                .isInstanceOf(NoAnswerException.class)
                .hasMessageContaining("no picture");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            p=0,4 v=3,-3|p=6,3 v=-1;     input:2:11: expected ',', found the end of the line
            p=0,4 v=3,-3,7;              input:1:13: expected the end of the line
            v=3,-3 p=0,4;                input:1:1: expected 'p'
            p=0,4 v=1.5,3;               input:1:9: expected an integer
            |p=0,4 v=3,3||p=-1,4 v=3,3;  input:4:3: the robot at -1,4 is outside the 101x103 room
            """)
    void aBadLineIsRefusedAtItsPlace(String text, String message) {
        assertThatThrownBy(() -> robots(text.replace('|', '\n')).start())
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message);
    }

    @Property(seed = "1", tries = 1000)
    void aDamagedInputGivesAnAnswerOrAnInputError(
            @ForAll @IntRange(max = 27) int place, @ForAll byte damage, @ForAll boolean cut) {
        byte[] bytes = "p=0,4 v=3,-3\nP = 16,3 V=-1,9\n".getBytes(UTF_8);
        bytes[place] = damage;
        Setup setup = robots("").stream("bytes", new ByteArrayInputStream(bytes, 0, cut ? place + 1 : bytes.length));
        Throwable thrown = catchThrowable(() -> setup.start().value(20));
        assertThat(thrown == null || thrown instanceof InputException)
                .as("%s", thrown)
                .isTrue();
    }
}

package rho;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.engine.Rho;
import rho.engine.Search;
import rho.engine.Setup;
import rho.spi.Steps;
import rho.testing.Inputs;
import rho.testing.Shape;

/** The rule for a hit, on seeded swarms: every picture is found, and none is invented. */
class PicturesTest {
    private static final Rho RHO = Rho.load();
    private static final int[][] ROOMS = {{101, 103}, {120, 90}, {100, 100}, {149, 97}, {307, 293}};
    private static final int[] CROWDS = {200, 500, 2000, 5000};

    private static Setup swarm(Shape shape, int robots, int[] room, long step, long seed) {
        return RHO.puzzle("robots")
                .text(Inputs.swarm(shape, robots, room[0], room[1], step, seed))
                .set("size", room[0] + "x" + room[1]);
    }

    private static List<Long> hits(Search search) {
        return search.hits().stream().map(hit -> hit.step().longValueExact()).toList();
    }

    @ParameterizedTest
    @EnumSource(names = "NOISE", mode = EnumSource.Mode.EXCLUDE)
    void everyShapeIsFoundInEveryCrowdAndRoom(Shape shape) {
        Random random = new Random(shape.name().hashCode());
        for (int[] room : ROOMS) {
            for (int robots : CROWDS) {
                // A line one cell wide drowns in a room that is a tenth full; the detectors' page has the figures.
                if ((shape == Shape.OUTLINE || shape == Shape.THIN_CROSS) && 12 * robots > room[0] * room[1]) {
                    continue;
                }
                long step = random.nextInt(room[0] % 10 == 0 ? 100 : room[0] * room[1]);
                assertThat(hits(swarm(shape, robots, room, step, random.nextLong())
                                .start()
                                .find(1)))
                        .as("%d robots in %dx%d", robots, room[0], room[1])
                        .containsExactly(step);
            }
        }
    }

    @Test
    void twoHundredSwarmsOfNoiseShowNone() {
        int[] crowds = {2, 3, 5, 12, 30, 200, 500, 1000, 2000, 5000};
        for (int seed = 0; seed < 200; seed++) {
            assertThat(hits(swarm(Shape.NOISE, crowds[seed % 10], ROOMS[seed / 10 % 4], 0, seed)
                            .start()
                            .find(1)))
                    .as("seed %d", seed)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cluster", "spread", "entropy", "line", "no-overlap", "box"})
    void noDetectorFindsOneAmongFewRobotsOrInAShortRange(String detector) {
        for (int seed = 0; seed < 24; seed++) {
            Setup noise = swarm(Shape.NOISE, new int[] {3, 12, 30, 300}[seed % 4], new int[] {41, 43}, 0, seed)
                    .detector(detector);
            for (String range : List.of("0..1762", "100..120", "7..11")) {
                assertThat(hits(noise.start().find(Steps.parseRange(range), 1)))
                        .as("seed %d, %s", seed, range)
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cluster", "spread", "entropy", "line"})
    void aShortRangeShowsThePictureButNotOneAlignedAxis(String detector) {
        Setup tree = swarm(Shape.TREE, 500, ROOMS[0], 2202, 1).detector(detector);
        assertThat(hits(tree.start().find(Steps.parseRange("2190..2210"), 1))).containsExactly(2202L);
        assertThat(hits(tree.start().find(Steps.parseRange("2201..2203"), 1))).containsExactly(2202L);
        assertThat(hits(tree.start().find(Steps.parseRange("2283..2303"), 1))).isEmpty();
        assertThat(hits(tree.start().find(Steps.parseRange("2203..4202"), 1))).isEmpty();
    }

    @Test
    void ofTwoPicturesTheFirstIsTheAnswer() {
        String both = Inputs.swarm(Shape.DISC, 300, 101, 103, 9000, 1)
                + Inputs.swarm(Shape.ACROSS_THE_EDGE, 270, 101, 103, 500, 2);
        assertThat(RHO.puzzle("robots").text(both).start().answer("part2").text())
                .isEqualTo("500");
    }

    @Test
    void aTemplateIsFoundAcrossTheEdgeAndNotInNoise(@TempDir Path folder) throws IOException {
        String template = Files.writeString(folder.resolve("plus"), "..###..\n#######\n#######\n  ###\n")
                .toString();
        int[] room = {41, 43};
        assertThat(hits(swarm(Shape.ACROSS_THE_EDGE, 100, room, 55, 1)
                        .detector("template")
                        .set("template", template)
                        .start()
                        .find(1)))
                .containsExactly(55L);
        assertThat(hits(swarm(Shape.NOISE, 100, room, 55, 1)
                        .detector("template")
                        .set("template", template)
                        .start()
                        .find(1)))
                .isEmpty();
    }
}

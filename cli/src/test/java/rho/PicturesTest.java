package rho;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.engine.Simulation;
import rho.spi.NoAnswerException;
import rho.spi.Search;
import rho.spi.Steps;
import rho.testing.Inputs;
import rho.testing.Shape;

/** The rule for a hit, on seeded swarms: pictures are found, and none is invented. */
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
                long step = random.nextInt(room[0] % 10 == 0 ? 100 : room[0] * room[1]);
                Simulation run =
                        swarm(shape, robots, room, step, random.nextLong()).start();
                String where = robots + " robots in " + room[0] + "x" + room[1];
                assertThat(hits(run.find(1))).as(where).containsExactly(step);
                assertThat(run.answer("part2").text()).as(where).isEqualTo("" + step);
            }
        }
    }

    private static Simulation slow(Shape shape, int robots, int fastest, long step) {
        return RHO.puzzle("robots")
                .text(Inputs.swarm(shape, robots, 101, 103, step, step, fastest))
                .start();
    }

    @ParameterizedTest
    @EnumSource(names = "NOISE", mode = EnumSource.Mode.EXCLUDE)
    void everyShapeIsFoundInSlowMotion(Shape shape) {
        for (int fastest : new int[] {2, 3, 5}) {
            long step = 1000L * fastest + shape.name().length();
            Simulation run = slow(shape, 500, fastest, step);
            assertThat(hits(run.find(1))).as("speeds up to %d", fastest).containsExactly(step);
            assertThat(run.answer("part2").text()).isEqualTo("" + step);
        }
    }

    @Test
    void theBlurOfASlowPictureIsNoHitInARangeThatLacksThePicture() {
        for (int fastest : new int[] {1, 2}) {
            Simulation run = slow(Shape.TREE, 500, fastest, 2202);
            assertThat(hits(run.find(Steps.parseRange("2190..2210"), 1))).containsExactly(2202L);
            for (String range : List.of("2203..2230", "2203..7202", "0..2201", "2250..2350", "7300..7500")) {
                assertThat(hits(run.find(Steps.parseRange(range), 1))).as(range).isEmpty();
            }
        }
    }

    /** A diagonal line looks much the same a step later, so at the lowest speed the thin cross is out of reach. */
    @ParameterizedTest
    @EnumSource(names = "NOISE", mode = EnumSource.Mode.EXCLUDE)
    void atTheLowestSpeedEveryShapeButTheThinCrossIsFoundAndNoWrongStep(Shape shape) {
        long step = 1000L + shape.name().length();
        assertThat(hits(slow(shape, 500, 1, step).find(1)))
                .isEqualTo(shape == Shape.THIN_CROSS ? List.of() : List.of(step));
    }

    @Test
    void aFrameThatOwesItsScoreToAPictureIsNoSecondOne() {
        Setup outline = RHO.puzzle("robots").text(Inputs.swarm(Shape.OUTLINE, 1000, 101, 103, 5002, 15, 1));
        assertThat(hits(outline.start().find(1))).containsExactly(5002L);
        Setup faintTree = swarm(Shape.TREE, 100, ROOMS[0], 1014, 9991).detector("spread");
        assertThat(hits(faintTree.start().find(1))).isSubsetOf(1014L);
    }

    /** The seeds of those swarms of noise that give a hit. Two in three are slow. */
    private static List<Integer> falseHits(int swarms) {
        int[] crowds = {2, 3, 5, 12, 30, 200, 500, 1000, 2000, 5000};
        int[] speeds = {Integer.MAX_VALUE, 1, 2, Integer.MAX_VALUE, 2, 5};
        List<Integer> seeds = new ArrayList<>();
        for (int seed = 0; seed < swarms; seed++) {
            int[] room = ROOMS[seed / 10 % 4];
            int fastest = speeds[(seed + seed / 10) % 6];
            Simulation run = RHO.puzzle("robots")
                    .text(Inputs.swarm(Shape.NOISE, crowds[seed % 10], room[0], room[1], 0, seed, fastest))
                    .set("size", room[0] + "x" + room[1])
                    .start();
            if (!run.find(1).hits().isEmpty() || answersPartTwo(run)) {
                seeds.add(seed);
            }
        }
        return seeds;
    }

    private static boolean answersPartTwo(Simulation run) {
        try {
            run.answer("part2");
            return true;
        } catch (NoAnswerException e) {
            return false;
        }
    }

    @Test
    void fortySwarmsOfNoiseShowNone() {
        assertThat(falseHits(40)).isEmpty();
    }

    @Test
    @Tag("sweep")
    void aThousandSwarmsOfNoiseShowNone() {
        assertThat(falseHits(1000)).isEmpty();
    }

    @Test
    void twoRobotsThatOftenShareABlockAreNoPicture() {
        Setup pair =
                RHO.puzzle("robots").text("p=0,150 v=21,43\np=0,210 v=3,-7").set("size", "2x500");
        assertThat(hits(pair.detector("entropy").start().find(1))).isEmpty();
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

    /** A tree at step 9,000, and at step 500 a disc of about so many cells. */
    private static Setup faintThenStrong(int cells, int width, int height) {
        return RHO.puzzle("robots")
                .text(Inputs.swarm(Shape.TREE, 500, width, height, 9000, 1)
                        + Inputs.swarm(Shape.ACROSS_THE_EDGE, cells * 10 / 7, width, height, 500, 2))
                .set("size", width + "x" + height);
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 130, 200})
    void aFaintPictureBeforeAStrongOneIsTheFirstHit(int cells) {
        Simulation run = faintThenStrong(cells, 101, 103).start();
        assertThat(hits(run.find(1))).containsExactly(500L, 9000L);
        assertThat(hits(run.find(Steps.parseRange("400..9100"), 1))).containsExactly(500L, 9000L);
    }

    @ParameterizedTest
    @ValueSource(ints = {130, 200})
    void aQuestionFindsTheFaintPictureThatTheAxesShow(int cells) {
        assertThat(faintThenStrong(cells, 101, 103).start().answer("part2").text())
                .isEqualTo("500");
    }

    @Test
    void whereAScanWouldBeLongANoteTellsOfOtherPictures() {
        List<String> notes = new ArrayList<>();
        Simulation run = faintThenStrong(130, 307, 293).onNote(notes::add).start();
        assertThat(hits(run.find(1))).containsExactly(9000L);
        assertThat(notes).singleElement().asString().contains("may be others");
        assertThat(hits(run.find(Steps.parseRange("0..8999"), 1))).containsExactly(500L);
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

package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import rho.engine.Rho;
import rho.grid.Grid;
import rho.grid.Plane;
import rho.grid.Size;
import rho.spi.Input;
import rho.spi.Puzzle;
import rho.viewer.player.Toys;

/** What the stage shows: a frame, its text, a plane, or a value. */
class StageIT {
    @RegisterExtension
    final Page page = new Page();

    private static final String PLOT_LINE = "56b4e9";

    @Test
    void aPuzzleWithoutFramesShowsItsValueLargeAndItsPlot() {
        page.open(Toys.lasso());
        page.goTo(42);
        assertThat(page.text("large-value")).isEqualTo("42");
        assertThat(page.element("large-value").getRect().height).isGreaterThan(50);
        page.await(() -> page.painted("plot", PLOT_LINE), line -> line.width() > 600 && line.height() > 200);
    }

    @Test
    void anObservedValueIsShownInPlaceOfItsFrame() {
        page.open(Toys.example("tetris").detector("repeats"));
        page.ask("1e12");
        page.awaitText("large-value", "1514285714288");
        page.awaitText("remark", "Observed values");
        assertThat(page.text("evidence")).isEqualTo("observed");
        assertThat(page.text("caption")).contains("gives no frame");
        assertThat(page.text("error")).isEmpty();
        page.goTo(3);
        assertThat(page.element("board").isDisplayed()).isTrue();
    }

    @Test
    void theExplanationFollowsTheStep() {
        page.open(Toys.lasso());
        page.goTo(1_000_025);
        page.press("e");
        page.awaitText("explanation", text -> text.contains("period is 40") && text.contains("that of step 25"));
        page.press(Keys.ARROW_RIGHT);
        page.awaitText("explanation", text -> text.contains("that of step 26"));
    }

    @Test
    void theTextOfAFrameIsRead() {
        Grid letters =
                Grid.of(List.of("#..#.####", "#..#.#...", "####.###.", "#..#.#...", "#..#.#...", "#..#.####"), '.');
        page.open(Toys.framed(0, n -> 1, n -> n == 0 ? letters : letters.rotate()));
        assertThat(page.text("text")).isEqualTo("HE");
        page.goTo(1);
        assertThat(page.text("text")).isEmpty();
    }

    @Test
    void aPlaneSaysHowLargeItIsAndWhatADotStandsFor() {
        page.open(Toys.framed(
                0,
                n -> 1,
                n -> Plane.of(n == 0 ? '.' : '#', cells -> {
                            cells.visit(-3, 7, 'O');
                            cells.visit(n == 0 ? 1 : 5000, 8, 'O');
                        })
                        .frame()));
        assertThat(page.text("caption")).isEqualTo("The whole pattern: 5 × 2 cells from -3,7.");
        page.goTo(1);
        assertThat(page.text("caption"))
                .isEqualTo("The whole pattern: 5004 × 2 cells from -3,7. A dot stands for 8 × 8 cells."
                        + " The dark cells hold '#'.");
    }

    @Test
    void aWindowThatThePuzzleChoseStaysOne() {
        page.open(Toys.framed(
                0, n -> n, n -> Plane.of('.', cells -> cells.visit(0, 0, '#')).window(-2, -1, new Size(9, 5))));
        assertThat(page.text("caption")).isEqualTo("A window on the pattern: 9 × 5 cells from -2,-1.");
    }

    @ParameterizedTest
    @CsvSource({"667, 375", "400, 800"})
    void aSmallScreenHasALargeFrameAndShowsTheLoopAndTheControls(int width, int height) {
        page.resize(width, height);
        page.open(Toys.example("tetris"));
        page.awaitText("position", position -> position.startsWith("In the tail"));
        assertThat(page.element("board").getRect().height).isGreaterThan(240);
        for (String id : List.of("step", "value", "rho", "loop", "position", "play", "goto", "series", "timeline")) {
            assertThat(page.script("""
                    const { left, right, top, bottom } = arguments[0].getBoundingClientRect();
                    const panel = arguments[0].closest("aside, footer").getBoundingClientRect();
                    return left >= 0 && right <= innerWidth && top >= panel.top && bottom <= Math.min(innerHeight, panel.bottom);
                    """, page.element(id))).as(id).isEqualTo(true);
        }
    }

    @Test
    void aPhoneShowsTheEndOfALongStepAndDoesNotScrollSideways() {
        page.resize(375, 667);
        page.open(Toys.example("tetris"));
        page.ask("10^100");
        page.awaitText("step", step -> step.length() == 101);
        assertThat(page.script("return arguments[0].scrollHeight - arguments[0].clientHeight", page.element("step")))
                .isEqualTo(0L);
        assertThat(page.text("step-cut")).isEmpty();
        assertThat(page.script("return document.documentElement.scrollWidth")).isEqualTo(375L);

        page.ask("10^1000");
        page.awaitText("step-cut", "1001 digits, ending in 000000000");
        page.press(Keys.ARROW_RIGHT);
        page.awaitText("step-cut", "1001 digits, ending in 000000001");
        assertThat(page.text("value-cut"))
                .isEqualTo("1001 digits, ending in " + page.text("value").substring(992));
        assertThat(page.script("return document.documentElement.scrollWidth")).isEqualTo(375L);
    }

    /** Its value divides by zero at step 2. */
    private record Divider(boolean framed) implements Puzzle<Integer> {
        @Override
        public Integer parse(Input input) {
            return 0;
        }

        @Override
        public Integer step(Integer n) {
            return (n + 1) % 5;
        }

        @Override
        public Object value(Integer n) {
            return 6 / (n - 2);
        }

        @Override
        public Optional<Grid> frame(Integer n) {
            return Optional.of(Grid.of(List.of("#".repeat(n + 1)), '.')).filter(frame -> framed);
        }
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void aValueThatThrowsStopsThePlayAndLeavesTheStepAndTheFrame(boolean framed) {
        page.open(Rho.load().puzzle(() -> new Divider(framed)));
        page.press(Keys.SPACE);
        page.awaitText("error", error -> error.contains("by zero"));
        assertThat(List.of(page.text("step"), page.text("value"), page.text("play")))
                .containsExactly("2", "", "Play");
        assertThat(page.painted("board", "e69f00").width()).isEqualTo(framed ? 3 * 72 - 1 : 0);
        page.press(Keys.ARROW_RIGHT);
        page.awaitText("value", "6");
    }

    @Test
    void theCellsOfAGridOfNumbersShowThose() {
        int[] tiles = {3, 65, -1000, 0};
        page.open(Toys.framed(0, n -> 1, n -> Grid.of(new Size(4, 1), 0, (x, y) -> tiles[x])));
        page.script("""
                const pen = arguments[0].getContext("2d");
                window.labels = new Set();
                pen.fillText = (label) => labels.add(label);
                """, page.element("board"));
        page.goTo(1);
        assertThat(page.script("return [...labels]")).isEqualTo(List.of("3", "65", "-1000"));
    }
}

package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.grid.Plane;
import rho.viewer.player.Toys;
import rho.viewer.player.browser.Page.Box;

/** A plane that is far larger than a frame. */
class PlaneIT {
    @RegisterExtension
    final Page page = new Page();

    private static Setup life() {
        return Rho.load().puzzle("../examples/Life.java");
    }

    private Box cells() {
        return page.painted("board", "e69f00");
    }

    /** Opens the glider gun at a step, with no search left to slow the test. */
    private void openGun(String step) {
        page.open(life().example());
        page.ask(step);
        page.awaitText("caption", caption -> caption.startsWith("The whole") && caption.contains("A dot stands for"));
        page.press(Keys.ESCAPE);
    }

    /** The stream is a diagonal, so it is as wide as it is high. */
    private void awaitStream(double leastShare, double mostShare) {
        page.await(this::cells, stream -> {
            double share =
                    stream.height() / Double.parseDouble(page.element("board").getDomProperty("height"));
            boolean isDiagonal = Math.abs(stream.width() - stream.height()) < 0.1 * stream.height();
            return isDiagonal && share > leastShare && share <= mostShare;
        });
    }

    @Test
    void theStreamOfAGunIsSeenWholeAndItsGlidersFromNearBy() {
        openGun("1e6");
        awaitStream(0.95, 1);
        page.press("--");
        awaitStream(0.4, 0.45);

        page.press("f", "+".repeat(17));
        page.awaitText("caption", "Part of a pattern of 250018 × 250005 cells from 0,0.");
        awaitStream(0.9, 1);
        page.press("lk".repeat(15));
        page.await(page.browser()::getCurrentUrl, url -> url.matches(".*view=125[5-9][0-9][0-9][.,].*"));
        awaitStream(0.9, 1);

        page.press("f");
        page.awaitText("caption", caption -> caption.contains("A dot stands for 512 × 512"));
        awaitStream(0.95, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e30", "1e400"})
    void soIsAStreamThatNoLongOrDoubleMeasures(String step) {
        openGun(step);
        awaitStream(0.95, 1);
        page.press("+++++++lk");
        awaitStream(0.95, 1);
        page.press("f--");
        awaitStream(0.4, 0.45);
    }

    @Test
    void aViewFarOutIsExactAndIsKeptFromStepToStepAndInTheLink() {
        String far = BigInteger.TEN.pow(30).toString();
        page.serve(life().text(".#.\n..#\n###"));
        page.visit("4e30&view=" + far + "," + far + ",4");
        page.awaitText("value", "5");
        Box glider = cells();
        assertThat(glider.width()).isEqualTo(3 * 16 - 1);
        assertThat(glider.left()).isBetween(middle() - 1, middle() + 1);

        page.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        page.awaitText("step", step -> step.endsWith("4"));
        assertThat(cells()).isEqualTo(glider.moved(16, 16));

        page.press("l");
        page.awaitAddress(page.text("step") + "&view=" + far.replaceFirst("0$", "5") + "," + far + ",4");
        page.browser().navigate().refresh();
        page.await(this::cells, glider.moved(16 - 80, 16)::equals);
    }

    private int middle() {
        return page.element("board").getRect().width / 2;
    }

    @Test
    void whatComesIntoViewIsFetchedAndAnErrorStays() {
        page.serve(Toys.framed(
                0,
                n -> n,
                n -> Plane.of('.', cells -> {
                            cells.visit(0, 0, 'O');
                            cells.visit(2000, 0, '#');
                        })
                        .frame()));
        page.visit("0&view=0,0,0");
        page.awaitText("step", "0");
        assertThat(cells().width()).isZero();
        page.ask("x");
        page.awaitText("error", error -> error.contains("not a step"));
        page.click("board");
        page.press("l".repeat(25));
        page.await(this::cells, cell -> cell.width() == 1 && Math.abs(cell.left() - middle()) <= 1);
        assertThat(page.text("error")).contains("not a step");
    }

    @Test
    void theLoopOfASpaceshipHasItsShift() {
        page.open(life().text("###\n..#\n.#."));
        page.awaitText("loop", "Tail 0, period 4; the pattern moves by 1,-1 a lap");
        assertThat(page.text("loop-caveat")).isEmpty();
        assertThat(page.text("last")).isEqualTo("499");
    }
}

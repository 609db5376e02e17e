package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;
import rho.grid.Grid;
import rho.grid.Size;
import rho.viewer.player.Toys;
import rho.viewer.player.browser.Page.Box;

/** Zoom and pan, read from where one cell is painted. */
class ZoomIT {
    @RegisterExtension
    final Page page = new Page();

    private Box cell() {
        return page.painted("board", "e69f00");
    }

    private Box openOneCell() {
        page.open(Toys.framed(
                0, n -> n, n -> Grid.of(new Size(60, 40), '.', (x, y) -> x == 35 && y == 20 ? '#' : '.')));
        return cell();
    }

    @Test
    void theWheelZoomsAboutThePointerAndADragPans() {
        Box fitted = openOneCell();
        Rectangle board = page.element("board").getRect();
        ScrollOrigin corner = ScrollOrigin.fromViewport(board.x + fitted.left(), board.y + fitted.top());
        page.actions().scrollFromOrigin(corner, 0, -300).perform();
        page.await(this::cell, cell -> cell.width() > 1.9 * fitted.width());
        Box zoomed = cell();
        assertThat(zoomed.left()).isCloseTo(fitted.left(), within(2));
        assertThat(zoomed.top()).isCloseTo(fitted.top(), within(2));

        page.pointAt("board", 0.5)
                .clickAndHold()
                .moveByOffset(-50, 30)
                .release()
                .perform();
        page.await(this::cell, zoomed.moved(-50, 30)::equals);
        page.click("fit");
        assertThat(cell()).isEqualTo(fitted);
    }

    @Test
    void keysZoomPanAndFit() {
        Box fitted = openOneCell();
        page.press("+");
        Box zoomed = cell();
        assertThat(zoomed.width()).isGreaterThan(fitted.width());
        page.press("lk");
        assertThat(cell()).isEqualTo(zoomed.moved(-80, -80));
        page.press("ji--");
        assertThat(cell().width()).isLessThan(fitted.width());
        page.press("f");
        assertThat(cell()).isEqualTo(fitted);
    }

    @Test
    void aViewOfAPlaneStaysPutWhileThePatternMovesThoughItLiesBeyondWhatADoubleHolds() {
        page.open(Toys.framed(
                0L,
                n -> (n + 1) % 100,
                n -> Grid.points(List.of((1L << 60) + n), x -> x, y -> 0).plain('#')));
        page.press("-");
        Box before = cell();
        page.goTo(1);
        assertThat(cell()).isEqualTo(before.moved(before.width() + 1, 0));
        page.goTo(99);
        assertThat(page.text("out-of-view")).contains("out of view");
    }

    @Test
    void theLinkHoldsTheView() {
        openOneCell();
        page.press("++jk");
        Box zoomed = cell();
        page.await(page.browser()::getCurrentUrl, url -> url.matches(".*#step=0&view=[0-9.]+,2[1-9][0-9.]*,[0-9.]+"));
        page.browser().navigate().refresh();
        page.await(this::cell, zoomed::equals);
        page.press("f");
        page.awaitAddress("0");
    }

    @Test
    void aLinkWithABadViewSaysSo() {
        Box fitted = openOneCell();
        page.visit("0&view=1,2");
        page.awaitText("error", error -> error.startsWith("'1,2' in the address is not a view"));
        assertThat(cell()).isEqualTo(fitted);
    }
}

package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.By;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.PointerInput.Origin;
import org.openqa.selenium.interactions.Sequence;
import rho.grid.Grid;
import rho.grid.Size;
import rho.viewer.player.Toys;
import rho.viewer.player.browser.Page.Box;

/** Fingers on a phone's screen. */
class TouchIT {
    @RegisterExtension
    final Page page = new Page();

    /** A finger comes down at a place, slides sideways, and is lifted. */
    private static Sequence stroke(String name, int x, int y, int dx) {
        return stroke(name, x, y, dx, 0);
    }

    private static Sequence stroke(String name, int x, int y, int dx, int dy) {
        PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, name);
        Sequence stroke = new Sequence(finger, 0)
                .addAction(finger.createPointerMove(Duration.ZERO, Origin.viewport(), x, y))
                .addAction(finger.createPointerDown(0));
        for (int part = 1; part <= 4 && (dx != 0 || dy != 0); part++) {
            stroke.addAction(
                    finger.createPointerMove(Duration.ZERO, Origin.viewport(), x + dx * part / 4, y + dy * part / 4));
        }
        return stroke.addAction(finger.createPointerUp(0));
    }

    private void touch(Sequence... fingers) {
        page.browser().perform(List.of(fingers));
    }

    private void tap(String id) {
        touch(tapOn("thumb", page.element(id)));
    }

    private static Sequence tapOn(String finger, WebElement element) {
        Rectangle box = element.getRect();
        return stroke(finger, box.x + box.width / 2, box.y + box.height / 2, 0);
    }

    private Box cell() {
        return page.painted("board", "e69f00");
    }

    @Test
    void aPinchZoomsASwipePansAndATapPresses() {
        page.resize(375, 667);
        page.open(Toys.framed(
                0,
                n -> (n + 1) % 30_000,
                n -> Grid.of(new Size(31, 21), '.', (x, y) -> x == 15 && y == 10 ? '#' : '.')));
        Box fitted = cell();
        touch(stroke("thumb", 150, 150, -30), stroke("forefinger", 210, 150, 30));
        page.await(this::cell, cell -> cell.width() > 1.9 * fitted.width());

        Box zoomed = cell();
        touch(stroke("thumb", 150, 150, 60));
        page.await(this::cell, zoomed.moved(60, 0)::equals);

        tap("fit");
        page.await(this::cell, fitted::equals);
        tap("timeline");
        page.awaitText("step", step -> step.matches("249|250"));
        String next = Long.toString(Long.parseLong(page.text("step")) + 1);
        tap("forward");
        page.awaitText("step", next);
        assertThat(page.text("pointed")).isEmpty();
    }

    @Test
    void aTapJustAfterAQuickSwipeIsNotLost() {
        page.resize(375, 667);
        page.open(Toys.example("dish"));
        tap("take-over");
        page.awaitAddress("0&moves=");
        Sequence undo = tapOn("thumb", page.element("undo"));
        for (int i = 0; i < 5; i++) {
            touch(stroke("thumb", 60, 150, 200));
            touch(undo);
        }
        touch(stroke("thumb", 60, 200, 0, -100));
        page.awaitAddress("0&moves=a");
    }

    @Test
    void aGameIsPlayedBySwipesAndByTwoThumbs() {
        page.resize(375, 667);
        page.open(Toys.example("dish"));
        tap("take-over");
        page.awaitAddress("0&moves=");
        touch(stroke("thumb", 180, 200, 5, -60));
        touch(stroke("thumb", 180, 200, 60, 9));
        touch(stroke("thumb", 180, 200, 4, 4)); // Too short for a swipe.
        touch(stroke("thumb", 180, 200, -9, 60));
        touch(stroke("thumb", 180, 200, -60, 0));
        page.awaitAddress("0&moves=abcd"); // So no swipe has moved the view either.

        List<WebElement> buttons = page.element("moves").findElements(By.tagName("button"));
        assertThat(buttons).map(WebElement::getText).containsExactly("← left", "↑ up", "↓ down", "→ right");
        touch(tapOn("thumb", buttons.get(1)));
        touch(tapOn("thumb", buttons.get(0)), tapOn("forefinger", buttons.get(3)));
        page.await(page.browser()::getCurrentUrl, url -> url.matches(".*moves=abcda(db|bd)"));
        tap("undo");
        page.awaitText("made", "6");

        touch(stroke("thumb", 150, 200, -40), stroke("forefinger", 210, 200, 40));
        page.await(page.browser()::getCurrentUrl, url -> url.matches(".*&view=.*&moves=abcda[bd]"));
        assertThat(page.script("return document.documentElement.scrollWidth")).isEqualTo(375L);
        tap("leave");
        page.awaitText("take-over", "Take over");
    }
}

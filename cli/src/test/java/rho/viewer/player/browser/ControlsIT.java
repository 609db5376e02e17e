package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;
import rho.engine.Rho;
import rho.viewer.player.Toys;

/** Keys, buttons, the focus and the browser's history. */
class ControlsIT {
    @RegisterExtension
    final Page page = new Page();

    @Test
    void playsPausesAndPlaysBackToTheStart() {
        page.open(Toys.lasso());
        page.press(Keys.SPACE);
        page.awaitText("step", step -> Long.parseLong(step) >= 3);
        page.press(Keys.SPACE);
        page.awaitText("play", "Play");
        page.goTo(20);
        page.press("r", Keys.ARROW_UP, Keys.ARROW_UP, Keys.SPACE);
        page.awaitText("step", "0");
        page.awaitText("play", "Play");
    }

    @Test
    void aFarStepStaysExactAndOutlivesAReload() {
        String far = BigInteger.TEN.pow(100).add(BigInteger.ONE).toString();
        page.open(Toys.lasso());
        page.ask("10^100");
        page.awaitText("step", step -> step.length() == 101);
        page.press(Keys.ARROW_RIGHT);
        page.awaitAddress(far);
        page.browser().navigate().refresh();
        page.awaitText("step", far);
        assertThat(page.text("value")).isEqualTo("41");
        assertThat(page.text("evidence")).isEqualTo("proved");
    }

    @Test
    void theMouseStepsByOneAndByAHundred() {
        page.open(Toys.lasso());
        page.click("forward");
        page.awaitText("step", "1");
        page.actions()
                .keyDown(Keys.SHIFT)
                .click(page.element("forward"))
                .keyUp(Keys.SHIFT)
                .perform();
        page.awaitText("step", "101");
        page.click("far-forward");
        page.awaitText("step", "201");
        page.click("far-back");
        page.click("back");
        page.awaitText("step", "100");
    }

    @Test
    void onAMenuLeftAndRightStepAndUpAndDownChoose() {
        page.open(Toys.example("dish"));
        Select series = new Select(page.element("series"));
        series.selectByValue("line");
        page.script("arguments[0].focus()", page.element("series"));
        page.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        page.awaitText("step", "2");
        assertThat(series.getFirstSelectedOption().getText()).isEqualTo("line");
        page.press(Keys.ARROW_DOWN);
        assertThat(series.getFirstSelectedOption().getText()).isEqualTo("spread");
        assertThat(page.element("speed").getDomProperty("value")).isEqualTo("10");
        page.element("speed").sendKeys(Keys.ARROW_UP);
        assertThat(page.element("speed").getDomProperty("value")).isEqualTo("30");
    }

    @Test
    void spacePressesTheButtonThatHasTheFocus() {
        page.open(Toys.lasso());
        page.element("far-forward").sendKeys(Keys.SPACE);
        page.awaitText("step", "100");
        assertThat(page.text("play")).isEqualTo("Play");
    }

    @Test
    void spacePlaysAfterAClickButPressesAButtonThatTabHasReached() {
        page.open(Toys.lasso());
        page.goTo(100_000);
        page.click("reverse");
        page.press(Keys.SPACE);
        page.awaitText("step", step -> Long.parseLong(step) < 100_000);
        page.press(Keys.SPACE);
        page.awaitText("play", "Play");
        assertThat(page.element("reverse").getDomAttribute("aria-pressed")).isEqualTo("true");

        page.actions()
                .sendKeys(Keys.TAB)
                .keyDown(Keys.SHIFT)
                .sendKeys(Keys.TAB)
                .keyUp(Keys.SHIFT)
                .perform();
        page.press(Keys.SPACE);
        assertThat(page.element("reverse").getDomAttribute("aria-pressed")).isEqualTo("false");
        assertThat(page.text("play")).isEqualTo("Play");
    }

    @Test
    void aRefusedStepKeepsTheFocusAndItsTextStaysText() {
        page.open(Rho.load().puzzle("slide").text("['<b>x</b> ']"));
        page.awaitText("value", "['<b>x</b> ']");
        page.ask("<i>y</i>");
        page.awaitText("error", error -> error.startsWith("'<i>y</i>' is not a step"));
        assertThat(page.focused()).isEqualTo("goto");
        assertThat(page.browser().findElements(By.cssSelector("b, i"))).isEmpty();
        page.press(Keys.ESCAPE, Keys.ARROW_RIGHT);
        page.awaitText("step", "1");
        assertThat(page.text("error")).isEmpty();
    }

    @Test
    void backUndoesAJumpAndNotEachStep() {
        page.open(Toys.lasso());
        page.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        page.awaitText("step", "2");
        page.goTo(500);
        page.press(Keys.ARROW_RIGHT);
        page.awaitText("step", "501");
        page.goTo(9000);
        page.browser().navigate().back();
        page.awaitText("step", "501");
        page.browser().navigate().back();
        page.awaitText("step", "2");
        page.browser().navigate().forward();
        page.awaitText("step", "501");
    }
}

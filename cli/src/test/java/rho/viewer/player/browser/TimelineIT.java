package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import rho.engine.Rho;
import rho.testing.Inputs;
import rho.testing.Shape;
import rho.viewer.player.Toys;

/** The timeline and the loop. */
class TimelineIT {
    @RegisterExtension
    final Page page = new Page();

    private static final String LAP_MARK = "3cc9a0";

    @Test
    void marksTheLoopAndNamesTheStepUnderThePointer() {
        page.open(Toys.lasso());
        page.awaitText("lap", "The loop starts at 10");
        int width = page.element("timeline").getRect().width;
        assertThat(page.painted("timeline", LAP_MARK).left()).isCloseTo(width * 10 / 50, within(6));
        page.pointAt("timeline", 25.5 / 50).perform();
        page.awaitText("pointed", "Step 25");
    }

    @Test
    void aClickStaysOnTheLap() {
        page.open(Toys.lasso());
        page.goTo(1_000_000_000_000L);
        page.awaitText("lap", "Lap 25000000000 starts at 999999999970");
        page.pointAt("timeline", 25.5 / 50).click().perform();
        page.awaitText("step", "999999999985");
        assertThat(page.text("value")).isEqualTo("25");
        page.pointAt("timeline", 5.5 / 50).click().perform();
        page.awaitText("step", "5");
    }

    @Test
    void hasKeys() {
        page.open(Toys.lasso());
        page.awaitText("last", "49");
        page.press(Keys.END);
        page.awaitText("step", "49");
        page.press(Keys.PAGE_DOWN);
        page.awaitText("step", "89");
        page.press("s");
        page.awaitText("step", "50");
        page.press(Keys.PAGE_UP);
        page.awaitText("step", "10");
        page.element("timeline").sendKeys(Keys.HOME);
        page.awaitText("step", "0");
    }

    @Test
    void aClickNearAPictureLandsOnItAndTheNextIsALapLater() {
        page.open(Rho.load().puzzle("robots").text(Inputs.swarm(Shape.TREE, 500, 101, 103, 6312, 1)));
        page.awaitText("last", "10402");
        page.awaitText("hits", "Picture at 6312");
        page.pointAt("timeline", 6312.0 / 10_403).click().perform();
        page.awaitText("step", "6312");
        assertThat(page.text("loop-caveat")).isEmpty();
        page.press("h");
        page.awaitText("step", "16715");

        page.clickButton("Picture at 6312");
        page.awaitText("step", "6312");
        page.press(Keys.SPACE);
        page.awaitText("step", step -> Long.parseLong(step) > 6312);
    }

    @Test
    void aClickGoesToTheStepThatWasNamedThoughThePointerIsBetweenTwoPixels() {
        page.open(Toys.frameless(0, n -> (n + 1) % 15_000));
        page.awaitText("last", "14999");
        page.script("arguments[0].style.marginLeft = '0.5px'", page.element("timeline"));
        page.pointAt("timeline", 0.4).perform();
        page.awaitText("pointed", pointed -> pointed.startsWith("Step "));
        String step = page.text("pointed").substring("Step ".length());
        page.actions().click().perform();
        page.awaitText("step", step);
    }

    @Test
    void aGainSaysWhoseItIs() {
        page.open(Rho.load().puzzle("../examples/Pots.java").example());
        page.awaitText("loop", loop -> loop.endsWith("period 1; the offset gains 1 a lap"));
        page.player().replace(Toys.frameless(0L, n -> n + 20).detector("repeats"), List.of());
        page.awaitText("loop", loop -> loop.endsWith("period 1; the value gains 20 a lap"));
    }

    @Test
    void aRunThatOneLapDoesNotCoverOffersToSearchTheTimeline() {
        page.open(Toys.example("tetris"));
        page.awaitText("hits", "No picture so far: rho could not search the whole run\nSearch the timeline");
    }

    @Test
    void aLoopOfLessThanTheWholeStateSaysSoAndIsNotFolded() {
        page.open(Toys.example("tetris"));
        page.awaitText("loop-caveat", caveat -> caveat.startsWith("Only a part of the state"));
        page.goTo(1234);
        assertThat(List.of(page.text("first"), page.text("last"))).containsExactly("1000", "1499");
    }

    @Test
    void valuesThatMerelyRepeatedAreNotFoldedThoughThereIsNoGain() {
        page.open(Toys.lasso().detector("repeats"));
        page.awaitText("loop-caveat", caveat -> caveat.contains("observed, not proved"));
        assertThat(page.text("loop")).endsWith("period 40");
        assertThat(page.text("last")).isEqualTo("499");
    }

    @Test
    void norIsAShapeThatCarriesATally() {
        page.open(Rho.load().puzzle("../examples/Monkeys.java").example());
        page.awaitText("loop-caveat", caveat -> caveat.startsWith("Only a part of the state"));
        assertThat(page.text("loop")).doesNotContain("gain");
        page.goTo(10_000);
        assertThat(List.of(page.text("value"), page.text("first"))).containsExactly("2713310158", "10000");
    }
}

package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;
import rho.spi.Remedy;
import rho.viewer.player.Endless;
import rho.viewer.player.Toys;

/** Work that takes long: its progress, the ways to cancel it, and the advice when it fails. */
class SlowWorkIT {
    @RegisterExtension
    final Page page = new Page();

    private final Endless endless = new Endless();

    /** Leaves the request for a far step as the only work. */
    private void goFar() {
        page.open(endless.setup());
        page.press(Keys.ESCAPE);
        page.awaitText("loop", loop -> loop.startsWith("Stopped"));
        page.await(endless::workers, count -> count == 0);
        page.ask("1e15");
        page.awaitText("progress", progress -> progress.matches("(?s)Going to step 1e15… [0-9,]+ steps, .*"));
        page.await(endless::workers, count -> count == 1);
    }

    private void awaitCancelled(String step) {
        page.awaitText("step", step);
        page.awaitText("progress", "");
        page.await(endless::workers, count -> count == 0);
        assertThat(page.text("error")).isEmpty();
    }

    @Test
    void escapeCancelsOnTheServerToo() {
        goFar();
        page.press(Keys.ESCAPE);
        awaitCancelled("0");
    }

    @Test
    void soDoesTheButton() {
        goFar();
        page.click("cancel");
        awaitCancelled("0");
    }

    @Test
    void soDoesANewRequest() {
        goFar();
        page.press(Keys.ARROW_RIGHT);
        awaitCancelled("1");
    }

    @Test
    void soDoesLeavingThePage() {
        goFar();
        page.leave();
        page.await(endless::workers, count -> count == 0);
    }

    @Test
    void aFarStepInTheAddressGivesWayToStepZero() {
        page.serve(endless.setup());
        page.visit("1e15");
        page.awaitText("progress", progress -> progress.startsWith("Going to step 1e15"));
        page.press(Keys.ESCAPE);
        page.awaitText("step", "0");
        page.awaitAddress("0");
    }

    @Test
    void aTimeoutStopsThePlayThatWaitedForItAndLeavesTheKeysFree() {
        page.open(endless.setup(), Duration.ofSeconds(2));
        page.press("g", "1e30", Keys.ENTER, Keys.SPACE);
        page.awaitText("play", "Pause");
        page.awaitText("play", "Play");
        assertThat(page.text("error")).startsWith("out of time");
        assertThat(page.text("step")).isEqualTo("0");
        page.press(Keys.SPACE);
        page.awaitText("step", step -> !step.equals("0"));
        assertThat(page.element("goto").getDomProperty("value")).isEqualTo("1e30");
    }

    @Test
    void theProgressDoesNotCoverTheValue() {
        page.resize(667, 375);
        page.open(Toys.frameless(0L, n -> n + 1));
        page.await(() -> page.element("plot").isDisplayed(), shown -> shown);
        page.ask("1e15");
        page.awaitText("progress", progress -> !progress.isEmpty());
        assertThat(page.script(
                        "return arguments[0].getBoundingClientRect().bottom <= arguments[1].getBoundingClientRect().top",
                        page.element("notices"),
                        page.element("large-value")))
                .isEqualTo(true);
    }

    @Test
    void searchesThatAreLeftBehindEndAndSteppingGoesOn() {
        page.open(endless.setup());
        page.press("ddddddddd", Keys.ARROW_RIGHT);
        page.awaitText("step", "1");
        page.press(Keys.ESCAPE);
        page.await(endless::workers, count -> count == 0);
        page.clickButton("Start again");
        page.awaitText("loop", loop -> loop.matches("Looking for the loop… [0-9,]+ steps, .*"));
    }

    @Test
    void theAdviceFitsTheRequest() {
        page.open(endless.setup(), Duration.ofMillis(500));
        page.ask("1e30");
        page.awaitText("error", error -> error.startsWith("out of time"));
        assertThat(page.text("error")).contains("would take").doesNotContain("--timeout");
        page.awaitText("loop", loop -> loop.startsWith("No loop so far: out of time"));
        page.awaitText("hits", hits -> hits.startsWith("No picture so far"));
        assertThat(page.text("loop") + page.text("hits")).doesNotContain("--steps", "earlier step");
        assertThat(page.text("hits")).doesNotContain("repeats");
        page.clickButton("Search the timeline");
        page.awaitText("hits", hits -> hits.matches("(?s)(Picture at|No picture stands out in steps 0 to 499).*"));
    }

    @Test
    void theRemediesForAStepAreInThePlayersWords() {
        page.open(Toys.frameless(0, n -> {
            throw new NoAnswerException("no", Remedy.FEWER_STEPS, Remedy.LONGER_TIMEOUT);
        }));
        page.ask("5");
        page.awaitText("error", "no; try an earlier step, or starting 'rho view' with a longer --timeout");
    }

    @Test
    void aSearchThatWasCutShortCanBeGivenTheWholeTimeout() {
        page.open(Toys.frameless(0, n -> {
            throw new OutOfTimeException("out of time", Remedy.LONGER_TIMEOUT);
        }));
        page.awaitText("loop", loop -> loop.startsWith("No loop so far"));
        assertThat(page.text("loop")).doesNotContain("--timeout");
        page.clickButton("Search longer");
        page.awaitText("loop", loop -> loop.endsWith("a longer --timeout"));
    }
}

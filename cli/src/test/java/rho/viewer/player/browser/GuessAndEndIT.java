package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import rho.spi.NoAnswerException;
import rho.spi.Remedy;
import rho.viewer.player.Endless;
import rho.viewer.player.Toys;

/** Going to a step that is out of reach, and to the run's end. */
class GuessAndEndIT {
    private static final String FAR = "1000000000000000";

    @RegisterExtension
    final Page page = new Page();

    private void awaitObserved(String step) {
        page.awaitText("step", step);
        assertThat(page.text("value")).isEqualTo(step);
        assertThat(page.text("evidence")).isEqualToIgnoringCase("observed");
        assertThat(page.text("error") + page.text("guess")).isEmpty();
    }

    @Test
    void aGuessIsOfferedDuringTheSearchAndHoldsForTheStepsAround() {
        page.open(new Endless().setup());
        page.press(Keys.ESCAPE);
        page.ask("1e15");
        page.awaitText("guess", offer -> offer.startsWith("A guess is " + FAR + ", since "));
        assertThat(page.text("step")).isEqualTo("0");
        page.click("take-guess");
        awaitObserved(FAR);
        page.press(Keys.ARROW_RIGHT);
        awaitObserved("1000000000000001");
        page.awaitText("remark", "Observed values");
    }

    @Test
    void aCancelWithdrawsTheOffer() {
        page.open(new Endless().setup());
        page.ask("1e15");
        page.awaitText("guess", offer -> !offer.isEmpty());
        page.click("cancel");
        page.awaitText("guess", "");
    }

    @Test
    void aTimeoutThatHasAGuessOffersIt() {
        page.open(Toys.frameless(0, n -> {
            throw new NoAnswerException("out of time", Remedy.GUESS);
        }));
        page.awaitText("loop", loop -> loop.endsWith("'rho view' with --guess"));
        page.ask("1e15");
        page.awaitText("guess", offer -> offer.endsWith("Take the guess"));
        assertThat(page.text("error")).isEqualTo("out of time");
        page.press(Keys.ESCAPE);
        page.awaitText("guess", "");
    }

    @Test
    void aPlayerThatTakesGuessesNeedNotAsk() {
        page.open(new Endless().setup().guess(), Duration.ofSeconds(1L << 31));
        page.press(Keys.ESCAPE);
        page.ask("1e15");
        awaitObserved(FAR);
    }

    @Test
    void theEndIsAStepToGoTo() {
        page.open(Toys.frameless(20, n -> n / 2));
        page.ask("end");
        page.awaitText("step", "5");
        assertThat(page.text("value")).isEqualTo("0");
        page.awaitAddress("5");
    }

    @Test
    void aRunThatLoopsSaysThatItNeverEnds() {
        page.open(Toys.lasso());
        page.ask("end");
        page.awaitText("error", error -> error.contains("never ends"));
        assertThat(page.text("step")).isEqualTo("0");
    }
}

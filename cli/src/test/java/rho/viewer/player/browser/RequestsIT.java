package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;
import rho.engine.Rho;
import rho.grid.Grid;
import rho.spi.Input;
import rho.spi.Puzzle;
import rho.viewer.player.Toys;

/** Every request ends in an answer or a reason. */
class RequestsIT {
    @RegisterExtension
    final Page page = new Page();

    private static Grid bar(int length) {
        return Grid.of(List.of("#".repeat(length)), '.');
    }

    private static int refusing(int number, int refused) {
        if (number == refused) {
            throw new IllegalStateException("not " + refused);
        }
        return number;
    }

    private static final class Fragile implements Puzzle<Integer> {
        @Override
        public Integer parse(Input input) {
            return 0;
        }

        @Override
        public Integer step(Integer n) {
            return refusing(n + 1, 700);
        }

        @Override
        public Object value(Integer n) {
            return refusing(n, 307);
        }

        @Override
        public Optional<Grid> frame(Integer n) {
            return Optional.of(bar(1 + n % 5));
        }
    }

    @Test
    void stepsThatWereAskedOfAStoppedServerAreAskedOfTheNext() {
        page.open(Toys.lasso());
        page.goTo(4321);
        page.player().close();
        page.click("far-forward");
        page.awaitText("progress", text -> text.contains("4421"));
        page.click("far-forward");
        page.awaitText("progress", text -> text.contains("4521"));
        page.serve(Toys.lasso());
        page.awaitText("step", "4521");

        page.player().close();
        page.ask("nonsense");
        page.serve(Toys.lasso());
        page.awaitText("error", error -> error.contains("'nonsense' is not a step"));
        page.awaitText("step", "4521");
    }

    @Test
    void aServerThatHangsGetsTheWarning() {
        page.open(Toys.lasso());
        page.script(
                "window.fetch = (url, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject))");
        page.click("play");
        page.awaitText("warning", warning -> warning.startsWith("The server does not answer"));
    }

    @Test
    void fastPlayStopsAtTheFirstStepThatFails() {
        page.open(Rho.load().puzzle(Fragile::new));
        new Select(page.element("speed")).selectByValue("1000");
        page.click("play");
        page.awaitText("error", error -> error.startsWith("at step 307: "));
        assertThat(page.text("step")).isEqualTo("307");
        page.goTo(308);
        page.click("play");
        page.awaitText("error", error -> error.startsWith("at step 700: "));
        assertThat(page.text("step") + page.text("value") + page.text("play")).isEqualTo("699699Play");
    }

    @Test
    void anExplanationThatWasCancelledIsNotAskedForAgain() {
        page.open(Toys.framed(0, n -> (n + 1) % 5, n -> bar(n + 1)));
        page.block("step");
        page.press("e");
        page.awaitText("progress", text -> !text.isEmpty());
        page.press(Keys.ESCAPE);
        page.block();
        List<String> requests =
                page.requestsDuring(() -> page.browser().executeAsyncScript("setTimeout(arguments[0], 600)"));
        assertThat(requests).noneMatch(url -> url.contains("api/step"));
    }

    @Test
    void aMoveThatAPersonMadeIsUndoneAloneAndAGameHasItsOwnSpeed() {
        page.open(Toys.game(spec -> spec.automaticMove("tick", text -> text + "t")));
        Select speed = new Select(page.element("speed"));
        speed.selectByValue("60");
        page.visit("0&moves=a2");
        page.awaitText("value", ">tt");
        assertThat(speed.getFirstSelectedOption().getText()).isEqualTo("3 /s");
        IntStream.range(0, 3).forEach(click -> page.clickButton("tick"));
        page.awaitText("value", ">ttttt");
        page.click("undo");
        page.awaitText("value", ">tttt");
        page.click("leave");
        page.await(() -> speed.getFirstSelectedOption().getText(), "60 /s"::equals);
    }

    @Test
    void thePageSaysWhatIsCutAndEndsItsSentences() {
        page.open(Toys.frameless("7".repeat(30_000), text -> text));
        page.awaitText("value-cut", note -> note.contains("start of its 30,000 characters"));
        page.leave();
        page.player().close();
        page.open(Toys.example("robots").set("size", "11x7"));
        page.ask("End");
        page.awaitText("error", error -> error.matches("the run never ends.*77"));
    }

    @Test
    void theControlsLeaveTheFrameFreeAndSuitAFinger() {
        page.open(Toys.framed(0, n -> (n + 1) % 5, n -> Grid.of(List.of("#O"), '.')));
        page.awaitText("legend", legend -> legend.matches("(?s)'#'.*'O'"));
        new Select(page.element("series")).selectByValue("");
        assertThat(page.element("pictures").isDisplayed()).isTrue();
        for (int[] screen : new int[][] {{390, 800}, {800, 390}}) {
            page.resize(screen[0], screen[1]);
            page.await(() -> page.element("play").getRect().height, height -> height == 44);
            assertThat(page.element("board").getRect().x + page.element("board").getRect().width)
                    .isLessThanOrEqualTo(page.element("zoom").getRect().x);
        }
    }
}

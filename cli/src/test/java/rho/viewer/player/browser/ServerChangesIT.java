package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import rho.engine.Rho;
import rho.grid.Grid;
import rho.testing.Inputs;
import rho.testing.Shape;
import rho.viewer.player.Toys;
import rho.viewer.player.browser.Page.Box;

/** A server that goes away, comes back, or serves something else. */
class ServerChangesIT {
    @RegisterExtension
    final Page page = new Page();

    private static final Grid DOT = Grid.of(List.of("...", ".#.", "..."), '.');

    @Test
    void aServerThatIsRestartedWithAnotherPuzzleIsNoticed() {
        page.open(Toys.example("robots"));
        page.awaitText("loop", "Tail 0, period 77");
        page.goTo(2022);
        page.awaitAddress("2022");
        page.player().close();
        page.awaitText("warning", warning -> warning.contains("does not answer"));
        page.serve(Toys.example("tetris"));
        page.awaitText("puzzle", "tetris");
        page.awaitText("value", "3068");
        page.awaitText("loop", loop -> loop.endsWith("period 35; the offset gains 53 a lap"));
        assertThat(page.text("warning")).isEmpty();
    }

    @Test
    void aFrameFromAnotherRunIsNeverShownUnderTheOldLoop() {
        page.open(Toys.lasso());
        page.awaitText("loop", "Tail 10, period 40");
        page.awaitText("remark", "");
        page.block("status");
        page.awaitText("warning", warning -> warning.contains("does not answer"));
        page.player().replace(Toys.frameless(0, n -> (n + 3) % 7), List.of());
        page.press(Keys.ARROW_RIGHT);
        page.awaitText("loop", "Tail 0, period 7");
        page.awaitText("step", "1");
        assertThat(page.text("value")).isEqualTo("3");
    }

    @Test
    void requestsThatFailedAreTriedAgain() {
        page.serve(Rho.load().puzzle("robots").text(Inputs.swarm(Shape.TREE, 500, 101, 103, 6312, 1)));
        page.leave();
        page.block("cycle", "scores", "find", "status");
        page.visit("0");
        page.awaitText("step", "0");
        page.awaitText("warning", warning -> warning.contains("does not answer"));
        assertThat(page.text("loop")).startsWith("Looking");
        page.block();
        page.awaitText("loop", "Tail 0, period 10403");
        page.awaitText("hits", "Picture at 6312");
        page.awaitText("remark", "");
        page.awaitText("warning", "");
    }

    @Test
    void afterASaveThePageReloadsAndKeepsItsStepOrSaysThatItIsOutdated() {
        page.open(Toys.lasso());
        page.goTo(12);
        page.player().markOutdated("Toy.java:3: ';' expected");
        page.awaitText(
                "warning", warning -> warning.contains("before your last save") && warning.contains("Toy.java:3"));
        page.player().replace(Toys.frameless(0, n -> (n + 2) % 100), List.of());
        page.awaitText("value", "24");
        assertThat(page.text("step")).isEqualTo("12");
        assertThat(page.text("warning")).isEmpty();
    }

    @Test
    void aSaveThatCannotReachTheStepDoesNotLoseIt() {
        page.open(Toys.lasso());
        page.goTo(12);
        page.player().replace(Toys.framed(1, n -> Math.multiplyExact(n, 1000), n -> DOT), List.of());
        page.awaitText("error", error -> error.contains("overflow"));
        assertThat(page.text("step")).isEqualTo("0");
        page.player().replace(Toys.lasso(), List.of());
        page.awaitText("step", "12");
    }

    @Test
    void aSaveKeepsTheViewAndTheSettings() {
        page.open(Toys.framed(0, n -> (n + 1) % 5, n -> DOT));
        page.press("-l", Keys.ARROW_UP, "rde");
        page.awaitText("explanation", explanation -> !explanation.isEmpty());
        Box cell = page.painted("board", "e69f00");
        for (int period : new int[] {6, 7}) {
            page.player().replace(Toys.framed(0, n -> (n + 1) % period, n -> DOT), List.of("spread", "line"));
            page.awaitText("loop", "Tail 0, period " + period);
            page.awaitText("explanation", explanation -> !explanation.isEmpty());
            assertThat(page.painted("board", "e69f00")).isEqualTo(cell);
            assertThat(page.element("speed").getDomProperty("value")).isEqualTo("30");
            assertThat(page.element("series").getDomProperty("value")).isEqualTo("line");
            assertThat(page.element("reverse").getDomAttribute("aria-pressed")).isEqualTo("true");
        }
    }

    @Test
    void aStepThatIsAskedForWhileTheServerIsDownWaitsForIt() {
        page.open(Toys.lasso());
        page.player().close();
        page.ask("10^3");
        page.awaitText("progress", progress -> progress.startsWith("Going to step 10^3… waiting for the server"));
        page.serve(Toys.lasso());
        page.awaitText("step", "1000");
    }
}

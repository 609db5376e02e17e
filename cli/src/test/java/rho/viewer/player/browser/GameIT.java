package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.ARROW_UP;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;
import rho.engine.Setup;
import rho.spi.Spec;
import rho.viewer.player.Toys;

/** A person takes over, and makes moves. */
class GameIT {
    @RegisterExtension
    final Page page = new Page();

    /** The value spells the moves that were made. */
    private static void declareArrows(Spec<String> spec) {
        spec.move("left", "ArrowLeft", text -> text + "L");
        spec.move("right", "ArrowRight", text -> text + "R");
    }

    private static Setup arrows() {
        return Toys.game(GameIT::declareArrows);
    }

    private int made() {
        return Integer.parseInt(page.text("made"));
    }

    @Test
    void theArrowsStepUntilAPersonTakesOverAndAgainAfterwards() {
        page.open(arrows());
        page.press(ARROW_RIGHT, ARROW_RIGHT);
        page.awaitText("value", ">..");
        assertThat(page.text("mode")).isEmpty();

        page.press("t", ARROW_RIGHT, ARROW_RIGHT, ARROW_LEFT);
        page.awaitText("value", ">..RRL");
        page.awaitAddress("2&moves=b2a");
        assertThat(page.text("mode")).contains("You make the moves", "Back to the run (Esc)");
        assertThat(page.text("keys")).contains("left", "undo").doesNotContain("reverse", "pause");
        for (String id : List.of("play", "forward", "goto", "timeline", "loop")) {
            assertThat(page.element(id).isDisplayed()).as(id).isFalse();
        }

        page.press("u", Keys.BACK_SPACE);
        page.awaitText("value", ">..R");
        page.awaitAddress("2&moves=b");
        page.press(Keys.ESCAPE, ARROW_RIGHT);
        page.awaitText("value", ">...");
        page.awaitAddress("3");

        page.browser().navigate().back();
        page.awaitText("value", ">..R");
        page.browser().navigate().refresh();
        page.awaitText("made", "1");
        page.press(ARROW_LEFT);
        page.awaitText("value", ">..RL");
    }

    @Test
    void aPuzzleWithoutMovesOffersNoGame() {
        page.open(Toys.lasso());
        page.press("t", ARROW_RIGHT);
        page.awaitAddress("1");
        assertThat(page.text("take-over") + page.text("error")).isEmpty();
        assertThat(page.text("keys")).contains("reverse").doesNotContain("take over");
    }

    @Test
    void quickKeysAreNeitherLostNorReorderedEvenIfTheServerIsAway() {
        page.open(arrows());
        String moves =
                new Random(1).ints(150, 0, 2).mapToObj(i -> i == 0 ? "L" : "R").collect(Collectors.joining());
        String keys = moves.replace("L", ARROW_LEFT).replace("R", ARROW_RIGHT);
        page.press("t", keys);
        page.awaitText("value", ">" + moves);

        page.block("step");
        page.press(keys, "u");
        page.awaitText("progress", text -> text.contains("waiting for the server"));
        page.block();
        page.awaitText("value", ">" + moves + moves.substring(0, 149));
    }

    @Test
    void theAutomaticMoveRunsAtTheChosenSpeedAndUndoGoesBackToBeforeTheLastKey() {
        page.open(Toys.game(spec -> {
            declareArrows(spec);
            spec.automaticMove("tick", text -> text.length() < 50 ? text + "t" : text);
        }));
        page.click("take-over");
        page.awaitText("value", value -> value.startsWith(">t"));
        Select speed = new Select(page.element("speed"));
        assertThat(speed.getFirstSelectedOption().getText()).isEqualTo("3 /s");
        page.press(" ", ARROW_LEFT);
        page.awaitText("value", value -> value.endsWith("L"));
        assertThat(page.text("play")).isEqualTo("Play");
        String beforeKey = page.text("value").replace("L", "");

        speed.selectByValue("1000");
        page.click("play");
        page.await(this::made, count -> count > 200); // At 3 a second, that would take longer than a test waits.
        page.click("undo");
        page.awaitText("value", beforeKey);
        assertThat(page.text("play")).isEqualTo("Play");
        page.clickButton("tick");
        page.awaitText("value", beforeKey + "t");
    }

    @Test
    void aLongGameOfRocksFitsInItsLink() {
        List<String> names = new ArrayList<>();
        StringBuilder link = new StringBuilder("1000&moves=");
        Random random = new Random(2);
        while (names.size() < 99_998) {
            boolean left = random.nextBoolean();
            names.addAll(List.of(left ? "left" : "right", "fall"));
            link.append(left ? "ac" : "bc");
        }
        names.addAll(List.of("left", "left"));
        Setup rocks = Toys.example("rocks");
        String height =
                rocks.start().valueAfter(BigInteger.valueOf(1000), names).text();
        page.serve(rocks);
        page.visit(link.toString());
        page.awaitText("made", "99998");
        page.press(ARROW_LEFT, ARROW_LEFT);
        page.awaitAddress(link + "a2");
        assertThat(page.text("value")).isEqualTo(height);

        page.press(ARROW_RIGHT);
        page.awaitText("error", "a game is limited to 100,000 moves");
        page.press("u");
        page.awaitText("made", "99999");
    }

    @Test
    void aMovesNameStaysTextAndItsKeyComesBeforeThePlayersOwn() {
        String markup = "<img src=x onerror=alert(1)>&amp;";
        page.open(Toys.game(spec -> {
            spec.move(markup, " ", text -> text + "_");
            spec.move("flee", "Escape", text -> text + "!");
            for (char letter = 'a'; letter <= 'z'; letter++) {
                String key = String.valueOf(letter);
                spec.move(key, key, text -> text + key);
            }
        }));
        page.click("take-over");
        page.press(" ", "ufZz", Keys.ESCAPE, "z");
        page.awaitText("value", ">_ufzz!z");
        page.awaitAddress("0&moves=awhBb2bBb");
        page.actions().keyDown(Keys.CONTROL).sendKeys("z").keyUp(Keys.CONTROL).perform();
        page.awaitText("value", ">_ufzz!");
        assertThat(page.text("moves")).contains("Space " + markup);
        assertThat(page.text("keys")).contains(markup).doesNotContain("back to the run");
        assertThat(page.browser().findElements(By.tagName("img"))).isEmpty();
        assertThat(page.text("leave")).isEqualTo("Back to the run");
    }

    @Test
    void aMoveThatFailsIsTakenBackAndAWrongLinkIsExplained() {
        page.serve(Toys.game(spec -> {
            declareArrows(spec);
            spec.move("up", "ArrowUp", text -> text.substring(99));
        }));
        page.visit("1&moves=a?");
        page.awaitText("error", error -> error.startsWith("the moves, at character 2"));
        assertThat(page.text("mode")).isEmpty();

        page.press("t", ARROW_LEFT);
        page.awaitText("value", ">L");
        page.press(ARROW_UP);
        page.awaitText("error", error -> error.contains("StringIndexOutOfBounds"));
        page.press(ARROW_RIGHT);
        page.awaitText("value", ">LR");
    }

    @Test
    void aSaveKeepsTheGameWithTheMovesThatWereNotAnswered() {
        page.open(arrows());
        page.press("t", ARROW_LEFT);
        page.awaitText("value", ">L");
        page.block("step");
        page.press(ARROW_RIGHT, ARROW_RIGHT);
        page.player()
                .replace(
                        Toys.game(spec -> {
                            spec.move("left", "ArrowLeft", text -> text + "l");
                            spec.move("right", "ArrowRight", text -> text + "r");
                        }),
                        List.of());
        page.awaitAddress("0&moves=ab2");
        page.awaitText("value", ""); // The page has reloaded. What is unblocked in the old one may be lost.
        page.block();
        page.awaitText("value", ">lrr");
    }
}

package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import rho.cli.Shell;
import rho.cli.Sources;
import rho.spi.Steps;
import rho.viewer.player.Toys;
import rho.viewer.player.browser.Page.Box;

/** The file of {@code render -o run.html}, opened from disk with no server. */
class SavedPageIT {
    @RegisterExtension
    final Page page = new Page();

    @TempDir
    Path folder;

    private String save(String... arguments) {
        Path file = folder.resolve("run.html");
        List<String> all = new ArrayList<>(List.of("render", "-o", file.toString()));
        all.addAll(List.of(arguments));
        Shell.Result result = Shell.rho(all.toArray(String[]::new));
        assertThat(result.status()).as(result.err()).isZero();
        return file.toUri().toString();
    }

    /** Opens a file and uses it. It must ask for nothing outside itself, not even in vain. */
    private void using(String file, Runnable use) {
        List<String> requests = page.requestsDuring(() -> {
            page.browser().get(file);
            use.run();
        });
        assertThat(requests).allMatch(address -> address.startsWith("data:") || address.startsWith(file));
        assertThat(forbidden()).isEmpty();
    }

    private List<?> forbidden() {
        return (List<?>) page.script("return forbidden");
    }

    @Test
    void aRequestWouldBeSeenWhetherItIsForbiddenOrSent() {
        page.serve(Toys.lasso());
        page.browser().get(save("dish", "--example", "--steps", "5"));
        page.awaitText("step", "5");
        page.script("new Image().src = arguments[0]", page.player().url());
        page.await(this::forbidden, List.of("img-src")::equals);
        List<String> sent = page.requestsDuring(() -> {
            page.visit("0");
            page.awaitText("step", "0");
        });
        assertThat(sent).anyMatch(address -> address.contains("/api/puzzle"));
        assertThat(page.takeScriptErrors()).allMatch(error -> error.contains("img-src")); // Firefox reports it there.
    }

    @Test
    void itOpensAtItsFirstStepAndStepsPlaysAndZooms() {
        using(save("rocks", "--example", "--steps", "1e12..1000000000020"), () -> {
            page.awaitText("step", "1000000000000");
            assertThat(page.text("value")).isEqualTo("265000000008");
            assertThat(page.text("evidence")).isEqualTo("proved");
            page.press("e");
            page.awaitText("explanation", text -> text.contains("laps"));

            Box fitted = page.painted("board", "e69f00");
            page.press("+");
            page.await(() -> page.painted("board", "e69f00").width(), width -> width > 1.3 * fitted.width());
            page.press(Keys.ARROW_LEFT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
            page.awaitText("step", step -> step.matches("100000000000[23]"));
            page.click("play");
            page.awaitText("step", "1000000000020");
            page.awaitText("play", "Play");
            page.click("play");
            page.awaitText("step", step -> !step.equals("1000000000020"));
            page.press(Keys.HOME);
            page.awaitText("step", "1000000000000");

            page.press("tdsh", Keys.PAGE_DOWN);
            page.awaitText("step", "1000000000020");
            for (String id : List.of("take-over", "mode", "series", "looping", "pictures", "warning", "error")) {
                assertThat(page.element(id).isDisplayed()).as(id).isFalse();
            }
            assertThat(page.text("keys")).contains("reverse").doesNotContain("detector", "picture", "take over");
        });
    }

    @Test
    void withEveryItGoesFromOneOfItsStepsToTheNextAndRefusesOthers() throws IOException {
        String plugin = Sources.write(folder, "Week", "");
        using(save(plugin, "--steps", "500..2100", "--every", "250"), () -> {
            page.awaitText("large-value", Integer.toString(500 % 7));
            assertThat(page.text("spacing")).contains("250 apart");
            page.await(page.element("plot")::isDisplayed, shown -> shown);
            assertThat(List.of(page.text("first"), page.text("last"))).containsExactly("500", "2000");
            page.press(Keys.ARROW_RIGHT);
            page.awaitText("step", "750");
            page.pointAt("timeline", 0.5).click().perform();
            page.awaitText("step", "1250");
            page.click("far-forward");
            page.awaitText("step", "2000");
            for (String step : List.of("10^3", "15E+2", "10**3", "15e2", "1,750", " 1_250 ")) {
                page.ask(step);
                page.awaitText("step", Steps.parse(step).toString());
            }
            assertThat(page.text("value")).isEqualTo(Integer.toString(1250 % 7));

            for (String step : List.of("501", "250", "2250")) {
                page.ask(step);
                page.awaitText(
                        "error",
                        "step " + step
                                + " is not in this file, which holds only the steps from 500 to 2000, 250 apart");
                page.press(Keys.ESCAPE);
            }
            page.ask("9^999999999");
            page.awaitText("error", "a step is limited to 10,000 digits");
            page.press(Keys.ESCAPE);
            page.ask("1,2");
            page.awaitText("error", error -> error.startsWith("'1,2' is not a step"));
            page.awaitAddress("1250");
        });
    }

    @Test
    void aLargePlaneIsShownWhole() {
        using(save("life", "--example", "--steps", "0..1e30", "--every", "1e30"), () -> {
            page.awaitText("step", "0");
            page.press(Keys.END);
            page.awaitText("step", BigInteger.TEN.pow(30).toString());
            assertThat(page.text("caption")).startsWith("The whole pattern").contains("A dot stands for 2^");
            Box whole = page.painted("board", "e69f00");
            assertThat(whole.height()).isGreaterThan(page.element("board").getRect().height * 9 / 10);
            page.press("+");
            page.await(() -> page.painted("board", "e69f00").height(), height -> height > whole.height());
        });
    }

    @Test
    void aPluginsTextStaysText() throws IOException {
        String markup = "<!--<script></script><img src=x> $1 %s &lt; é";
        String members = Sources.value("return \"" + markup + "\" + n;");
        using(save(Sources.write(folder, "Markup", members), "--steps", "0..1"), () -> {
            page.awaitText("large-value", markup + 0);
            page.press(Keys.ARROW_RIGHT);
            page.awaitText("value", markup + 1);
            assertThat(page.browser().findElements(By.tagName("img"))).isEmpty();
        });
    }
}

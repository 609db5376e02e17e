package rho.cli.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.WebDriverWait;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.testing.Inputs;
import rho.testing.Shape;

/** Drives the player in headless Chromium. */
class BrowserIT {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static ChromeDriver browser;

    @BeforeAll
    static void openBrowser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--window-size=1100,800")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments("--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox"); // Chromium does not start as root with its sandbox.
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    private static File onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
    }

    private static WebElement element(String id) {
        return browser.findElement(By.id(id));
    }

    private static String await(String id, Predicate<String> test) {
        new WebDriverWait(browser, PATIENCE, Duration.ofMillis(20))
                .withMessage(() -> id + " shows " + element(id).getText())
                .until(page -> test.test(element(id).getText()));
        return element(id).getText();
    }

    private static void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    @Test
    void playsStepsBackGoesFarAndLandsOnThePicture() {
        Setup robots = Rho.load().puzzle("robots").text(Inputs.swarm(Shape.TREE, 500, 101, 103, 6312, 1));
        try (Player player = Player.start(robots, List.of("line"), PATIENCE, 0)) {
            browser.get(player.url());
            await("loop", "Tail 0, period 10403"::equals);

            element("play").click();
            await("step", step -> Long.parseLong(step) >= 3);
            press(Keys.SPACE);
            await("play", "Play"::equals);
            press("g", "50", Keys.ENTER);
            await("step", "50"::equals);
            element("back").click();
            await("step", "49"::equals);
            press("r", Keys.ARROW_UP, Keys.ARROW_UP, Keys.SPACE);
            await("step", "0"::equals);
            await("play", "Play"::equals);

            BigInteger far = BigInteger.TEN.pow(100).add(BigInteger.ONE);
            press("g", "10^100", Keys.ENTER);
            await("step", step -> step.length() == 101);
            press(Keys.ARROW_RIGHT);
            await("step", far.toString()::equals);
            browser.navigate().refresh();
            await("step", far.toString()::equals);
            assertThat(element("value").getText())
                    .isEqualTo(robots.start().value(far).text());
            assertThat(element("evidence").getText()).isEqualTo("proved");

            await("last", "10402"::equals);
            await("hits", "Picture at 6312"::equals);
            int width = element("timeline").getSize().getWidth();
            new Actions(browser)
                    .moveToElement(element("timeline"), width * 6312 / 10_403 - width / 2, 0)
                    .click()
                    .perform();
            await("step", "6312"::equals);
        }
    }

    @Test
    void textStaysTextAndErrorsShowInThePage() {
        try (Player player = Player.start(Rho.load().puzzle("slide").text("['<b>x</b> ']"), List.of(), PATIENCE, 0)) {
            browser.get(player.url());
            await("value", "['<b>x</b> ']"::equals);
            press("g", "<i>y</i>", Keys.ENTER);
            await("error", error -> error.startsWith("'<i>y</i>' is not a step"));
            assertThat(browser.findElements(By.cssSelector("b, i"))).isEmpty();
        }
    }
}

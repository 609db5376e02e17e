package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;
import rho.engine.Setup;
import rho.viewer.player.Player;
import rho.viewer.watchdog.Patience;
import rho.viewer.watchdog.Workers;

/** A player and its page, for one test. The test fails if a script in the page throws. */
final class Page implements BeforeEachCallback, AfterEachCallback {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** Longer than any test waits, so that work which ends was cancelled, and did not run out of time. */
    private static final Duration TIMEOUT = Duration.ofMinutes(5);

    private static final List<String> DETECTORS = List.of("line", "spread");

    static {
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private Browser shared;
    private RemoteWebDriver browser;
    private Player player;
    private int port;

    @Override
    public void beforeEach(ExtensionContext context) {
        shared = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Browser.class, type -> new Browser(), Browser.class);
        browser = shared.driver;
        resize(1100, 760);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (player != null) {
            block();
            leave();
            player.close();
        }
        assertThat(shared.takeScriptErrors()).isEmpty();
    }

    /** Starts the server, on the same port if it has run before. */
    void serve(Setup setup, Duration timeout) {
        player = Player.start(setup, DETECTORS, timeout, port, new Workers(Patience.USUAL));
        port = URI.create(player.url()).getPort();
    }

    void serve(Setup setup) {
        serve(setup, TIMEOUT);
    }

    void visit(String step) {
        browser.get(player.url() + "#step=" + step);
    }

    /** Serves a puzzle, and waits for its step 0. */
    void open(Setup setup, Duration timeout) {
        serve(setup, timeout);
        browser.get(player.url());
        awaitText("step", "0");
    }

    void open(Setup setup) {
        open(setup, TIMEOUT);
    }

    /** Goes to a file of the same site, for which the browser need not start another process. */
    void leave() {
        browser.get(player.url() + "player.css");
    }

    Player player() {
        return player;
    }

    RemoteWebDriver browser() {
        return browser;
    }

    void resize(int width, int height) {
        shared.resize(width, height);
    }

    /** Makes the requests to some routes fail, as if the server were down, and lets all others through. */
    void block(String... routes) {
        shared.block(List.of(routes));
    }

    List<String> requestsDuring(Runnable work) {
        return shared.requestsDuring(work);
    }

    List<String> takeScriptErrors() {
        return shared.takeScriptErrors();
    }

    WebElement element(String id) {
        return browser.findElement(By.id(id));
    }

    /** What can be seen of an element, which is nothing if it is hidden. */
    String text(String id) {
        return element(id).getText();
    }

    String focused() {
        return browser.switchTo().activeElement().getDomAttribute("id");
    }

    Object script(String code, Object... arguments) {
        return browser.executeScript(code, arguments);
    }

    /** Waits until something passes a test. An element may be missing in the meantime, while the page reloads. */
    <T> void await(Supplier<T> reading, Predicate<T> test) {
        new WebDriverWait(browser, PATIENCE, Duration.ofMillis(20))
                .ignoring(WebDriverException.class)
                .withMessage(() -> "it still is " + reading.get())
                .until(page -> test.test(reading.get()));
    }

    void awaitText(String id, Predicate<String> test) {
        await(() -> text(id), test);
    }

    void awaitText(String id, String expected) {
        awaitText(id, expected::equals);
    }

    void awaitAddress(String step) {
        await(browser::getCurrentUrl, url -> url.endsWith("#step=" + step));
    }

    Actions actions() {
        return new Actions(browser, Duration.ZERO);
    }

    void press(CharSequence... keys) {
        actions().sendKeys(keys).perform();
    }

    void click(String id) {
        element(id).click();
    }

    void clickButton(String label) {
        By button = By.xpath("//button[text()='" + label + "']");
        await(() -> browser.findElements(button), found -> !found.isEmpty());
        browser.findElement(button).click();
    }

    void ask(String step) {
        press("g", step, Keys.ENTER);
    }

    void goTo(long step) {
        ask(Long.toString(step));
        awaitText("step", Long.toString(step));
    }

    /** Moves the pointer to a share of an element's width, halfway down. */
    Actions pointAt(String id, double share) {
        WebElement element = element(id);
        return actions().moveToElement(element, (int) Math.round((share - 0.5) * element.getRect().width), 0);
    }

    /** The smallest box around a canvas's pixels of one colour, given as in {@code e69f00}. It is empty if there is none. */
    Box painted(String id, String colour) {
        List<?> box = (List<?>) script("""
                const [canvas, colour] = arguments;
                const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
                let [left, top, right, bottom] = [canvas.width, canvas.height, 0, 0];
                for (let i = 0; i < data.length / 4; i++) {
                  if (((data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2]) !== colour) continue;
                  const [x, y] = [i % canvas.width, Math.floor(i / canvas.width)];
                  [left, top] = [Math.min(left, x), Math.min(top, y)];
                  [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
                }
                return [left, top, Math.max(0, right - left), Math.max(0, bottom - top)];
                """, element(id), Integer.parseInt(colour, 16));
        int[] sides = box.stream().mapToInt(side -> ((Number) side).intValue()).toArray();
        return new Box(sides[0], sides[1], sides[2], sides[3]);
    }

    record Box(int left, int top, int width, int height) {
        Box moved(int dx, int dy) {
            return new Box(left + dx, top + dy, width, height);
        }
    }
}

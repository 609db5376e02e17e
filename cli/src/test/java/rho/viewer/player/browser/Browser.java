package rho.viewer.player.browser;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.bidi.module.Network;
import org.openqa.selenium.bidi.module.Script;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * One headless browser, which all the tests share because it is slow to start. The property {@code rho.browser} names
 * it. It looks up no host's name, so it talks to the player alone.
 */
final class Browser implements AutoCloseable {
    /** Fails each request to a route that the tab's storage lists, which a reload leaves as it is. */
    private static final String BLOCKING_FETCH = """
            () => {
              const send = fetch;
              const isBlocked = (url) => (sessionStorage.blocked ?? "").split(",").includes(url.split("?")[0]);
              window.fetch = (url, options) => isBlocked(url) ? Promise.reject(new TypeError()) : send(url, options);
            }""";

    /** Lists what the page asked for and its own policy forbade, which never shows as a request. */
    private static final String LISTING_FORBIDDEN = """
            () => {
              window.forbidden = [];
              addEventListener("securitypolicyviolation", (event) => forbidden.push(event.effectiveDirective));
            }""";

    final RemoteWebDriver driver;

    private final List<String> scriptErrors = new CopyOnWriteArrayList<>();
    private final BrowsingContext tab;

    Browser() {
        String name = System.getProperty("rho.browser", "chromium");
        driver = switch (name) {
            case "chromium" -> chromium();
            case "firefox" -> firefox();
            default -> throw new AssertionError("rho.browser must be chromium or firefox, not " + name);
        };
        tab = new BrowsingContext(driver, driver.getWindowHandle());
        new LogInspector(driver).onJavaScriptException(error -> scriptErrors.add(error.getText()));
        new Script(driver).addPreloadScript(BLOCKING_FETCH);
        new Script(driver).addPreloadScript(LISTING_FORBIDDEN);
    }

    private static RemoteWebDriver chromium() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .enableBiDi()
                .addArguments(
                        "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--window-size=1200,1000")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments("--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox"); // Chromium does not start as root with its sandbox.
        }
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        return new ChromeDriver(service, options);
    }

    private static RemoteWebDriver firefox() {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(onPath("firefox-esr", "firefox").toPath())
                .enableBiDi()
                .addArguments("--headless")
                .addPreference("network.dns.disabled", true)
                .addPreference("network.proxy.type", 0);
        GeckoDriverService service = new GeckoDriverService.Builder()
                .usingDriverExecutable(onPath("geckodriver"))
                .build();
        return new FirefoxDriver(service, options);
    }

    private static File onPath(String... names) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Arrays.stream(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError(names[0] + " is not on the PATH"));
    }

    void resize(int width, int height) {
        tab.setViewport(width, height);
    }

    /** Makes the requests to these routes fail on the site that is open, and lets all others through. */
    void block(List<String> routes) {
        driver.executeScript("sessionStorage.blocked = arguments[0].map((route) => `api/${route}`)", routes);
    }

    /** The addresses that the browser asks for while something is done. */
    List<String> requestsDuring(Runnable work) {
        List<String> addresses = new CopyOnWriteArrayList<>();
        try (Network network = new Network(driver)) {
            network.onBeforeRequestSent(
                    event -> addresses.add(event.getRequest().getUrl()));
            work.run();
        }
        return addresses;
    }

    /** What the page's scripts have thrown since the last call. */
    List<String> takeScriptErrors() {
        // Between tests the tab shows a file that names no icon, and Firefox reports that its own guess is blocked.
        List<String> errors = scriptErrors.stream()
                .filter(error -> !error.contains("/favicon.ico"))
                .toList();
        scriptErrors.clear();
        return errors;
    }

    @Override
    public void close() {
        driver.quit();
    }
}

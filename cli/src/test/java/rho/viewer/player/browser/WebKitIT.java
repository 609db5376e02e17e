package rho.viewer.player.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.MutableCapabilities;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.ExpectedConditions;
import org.openqa.selenium.support.ui.FluentWait;
import org.openqa.selenium.support.ui.WebDriverWait;
import rho.cli.Shell;
import rho.viewer.player.Player;
import rho.viewer.player.Toys;
import rho.viewer.watchdog.Patience;
import rho.viewer.watchdog.Workers;

/** Safari's engine has no headless mode, and none of the means that the other tests use. So it gets one test, under Xvfb. */
class WebKitIT {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    @Test
    void thePlayerAndASavedPageStepAndZoom() throws IOException {
        Path saved = folder.resolve("life.html");
        assertThat(Shell.rho("render", "life", "--example", "--steps", "0..3", "-o", saved.toString())
                        .status())
                .isZero();
        int port = PortProber.findFreePort();
        Process webDriver = new ProcessBuilder("xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        try (Player player =
                Player.start(Toys.example("life"), List.of(), Duration.ofMinutes(1), 0, new Workers(Patience.USUAL))) {
            URL address = URI.create("http://127.0.0.1:" + port).toURL();
            RemoteWebDriver browser = new FluentWait<>(address)
                    .withTimeout(PATIENCE)
                    .ignoring(WebDriverException.class)
                    .until(at ->
                            new RemoteWebDriver(at, new MutableCapabilities(Map.of("browserName", "MiniBrowser"))));
            try {
                stepAndZoom(browser, player.url());
                stepAndZoom(browser, saved.toUri().toString());
            } finally {
                browser.quit();
            }
        } finally {
            webDriver.descendants().forEach(ProcessHandle::destroy);
        }
    }

    private static void stepAndZoom(RemoteWebDriver browser, String address) {
        WebDriverWait wait = new WebDriverWait(browser, PATIENCE);
        browser.get(address);
        wait.until(ExpectedConditions.textToBe(By.id("value"), "36"));
        browser.findElement(By.id("forward")).click();
        wait.until(ExpectedConditions.textToBe(By.id("value"), "39"));
        String drawing = "return document.getElementById('board').toDataURL()";
        Object before = browser.executeScript(drawing);
        browser.findElement(By.id("zoom-in")).click();
        wait.until(page -> !browser.executeScript(drawing).equals(before));
        wait.until(ExpectedConditions.urlContains("view="));
        assertThat(browser.findElement(By.id("error")).isDisplayed()).isFalse();
    }
}

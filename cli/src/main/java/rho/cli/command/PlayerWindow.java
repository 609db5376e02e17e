package rho.cli.command;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.engine.Setup;
import rho.viewer.player.Player;
import rho.viewer.watchdog.Workers;

/** The one player of this process. The first run starts it and opens the browser, and a later one replaces what it shows. */
@Singleton
final class PlayerWindow {
    private final Options options;
    private final Output output;
    private final Workers workers;
    private volatile @Nullable Player player;

    @Inject
    PlayerWindow(Options options, Output output, Workers workers) {
        this.workers = workers;
        this.options = options;
        this.output = output;
    }

    void show(Setup setup, List<String> detectors) {
        Player serving;
        synchronized (this) {
            serving = player;
        }
        if (serving == null) {
            start(setup, detectors);
        } else {
            serving.replace(setup, detectors);
        }
    }

    /** Tells an open page why it does not show the latest files. */
    void markOutdated(String why) {
        Player serving = player;
        if (serving != null) {
            serving.markOutdated(why);
        }
    }

    private void start(Setup setup, List<String> detectors) {
        int port = options.integer(Flag.PORT, 0, 65_535).orElse(0);
        Player started = Player.start(setup, detectors, options.timeout(), port, workers);
        synchronized (this) {
            if (workers.isCallerCancelled()) {
                // A save came while the input was parsed, and its run starts the player.
                started.close();
                return;
            }
            player = started;
        }
        output.line(started.url());
        output.aside("(Ctrl-C ends the player)");
        if (!options.has(Flag.NO_OPEN)) {
            openBrowser(started.url());
        }
    }

    /** Waits for as long as the player serves, which is until the program or this thread is interrupted. */
    void await() {
        Player serving = player;
        if (serving != null) {
            serving.await();
        }
    }

    private void openBrowser(String url) {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        List<String> opener = system.startsWith("windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
                : List.of(system.startsWith("mac") ? "open" : "xdg-open", url);
        try {
            new ProcessBuilder(opener)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            output.note("no browser could be opened: visit the address above");
        }
    }
}

package rho.cli;

import com.google.inject.Inject;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import rho.cli.player.Player;
import rho.engine.Plugin;
import rho.engine.Rho;

/** {@code rho view}: serves the player until the program is interrupted. */
final class ViewCommand implements Command {
    private final Rho rho;
    private final Options options;
    private final Setups setups;
    private final Output output;
    private volatile @Nullable Player player;

    @Inject
    ViewCommand(Rho rho, Options options, Setups setups, Output output) {
        this.rho = rho;
        this.options = options;
        this.setups = setups;
        this.output = output;
    }

    @Override
    public int run() {
        int port = options.integer(Flag.PORT, 0, 65_535).orElse(0);
        List<String> detectors = rho.detectors().values().stream()
                .filter(plugin -> plugin.kind() == Plugin.Kind.FRAME_DETECTOR)
                .map(Plugin::name)
                .toList();
        Player started = Player.start(setups.prepare(true), detectors, options.timeout(), port);
        output.line(started.url());
        output.aside("(Ctrl-C ends the player)");
        player = started;
        if (!options.has(Flag.NO_OPEN)) {
            open(started.url());
        }
        return Cli.ANSWERED;
    }

    private void open(String url) {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        List<String> opener = system.startsWith("windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
                : List.of(system.startsWith("mac") ? "open" : "xdg-open", url);
        try {
            new ProcessBuilder(opener)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            output.note("no browser could be opened: visit the address above");
        }
    }

    /** The timeout bounds the start, and then each request. */
    @Override
    public void finish() {
        Player serving = player;
        if (serving != null) {
            Runtime.getRuntime().addShutdownHook(new Thread(serving::close));
            serving.await();
        }
    }
}

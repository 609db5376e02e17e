package rho.cli;

import com.google.inject.Inject;
import java.nio.file.Path;
import rho.cli.image.Film;
import rho.spi.InputException;
import rho.spi.Steps;

/** {@code rho render}: a PNG of one step, or a GIF of a range. */
final class RenderCommand implements Command {
    private final Options options;
    private final Setups setups;
    private final Output output;

    @Inject
    RenderCommand(Options options, Setups setups, Output output) {
        this.options = options;
        this.setups = setups;
        this.output = output;
    }

    @Override
    public int run() {
        Steps steps = Steps.parseRange(options.one(Flag.STEPS)
                .orElseThrow(() -> new InputException("say what to draw with --steps N or --steps A..B")));
        Path file = Path.of(options.one(Flag.OUTPUT)
                .orElseThrow(() -> new InputException("say where to write with -o OUT.png or -o OUT.gif")));
        Film film = new Film(
                file,
                steps,
                options.integer(Flag.SCALE, 1, 1024),
                options.integer(Flag.FPS, 1, 50).orElse(10));
        output.aside("(wrote " + file + ", " + film.shoot(setups.start()::frame) + " pixels)");
        return Cli.ANSWERED;
    }
}

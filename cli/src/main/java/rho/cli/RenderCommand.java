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
        if (!options.has(Flag.STEPS) || !options.has(Flag.OUTPUT)) {
            throw new InputException("give both --steps N and -o OUT.png, or both --steps A..B and -o OUT.gif");
        }
        Steps steps = Steps.parseRange(options.one(Flag.STEPS).orElseThrow());
        Path file = Path.of(options.one(Flag.OUTPUT).orElseThrow());
        Film film = new Film(
                file,
                steps,
                options.integer(Flag.SCALE, 1, 1024),
                options.integer(Flag.FPS, 1, 50).orElse(10));
        output.aside("(wrote " + file + ", " + film.shoot(setups.start()::frame) + " pixels)");
        return Cli.ANSWERED;
    }
}

package rho.viewer.image;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.imageio.ImageIO;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;
import rho.engine.Simulation;
import rho.grid.Grid;
import rho.grid.Size;

/** Writes frames as an image. It asks for each twice, to measure and to paint it, and keeps none. */
public record ImageFile(Form form, Optional<Integer> scale, int fps) {
    /** How the frames are put together. */
    public enum Form {
        /** One after another, as a GIF. */
        ANIMATION,
        /** One frame, as a PNG. */
        STILL,
        /** One under another, as a PNG. */
        STACK
    }

    /** An image's size in pixels. Each square in it has {@code scale} pixels a side, and stands for {@code 2^level} cells a side. */
    public record Written(Size size, int scale, int level) {}

    /**
     * Draws some steps of a run.
     *
     * @param shown is told of each frame but those of a plane, which is drawn whole
     * @throws ImageTooLargeException if the image would pass a limit
     */
    public Written write(Destination file, Simulation simulation, List<BigInteger> steps, Consumer<Grid> shown) {
        Palette palette = new Palette(simulation);
        Function<BigInteger, Grid> frames = step -> {
            Grid frame = simulation.frame(step);
            if (frame.plane().isEmpty()) {
                shown.accept(frame);
            }
            return frame;
        };
        ImageLayout layout = measure(steps, frames, palette);
        file.write(draft -> paint(draft, new Stage(layout, palette), steps, frames));
        return new Written(layout.size(), layout.scale(), layout.level());
    }

    /** Frames may move and grow, and the image must hold them all. */
    private ImageLayout measure(List<BigInteger> steps, Function<BigInteger, Grid> frames, Palette palette) {
        List<Extent> extents = new ArrayList<>();
        boolean onPlane = false;
        for (BigInteger step : steps) {
            Grid grid = frames.apply(step);
            if (extents.isEmpty()) {
                palette.addTilesOf(grid);
            }
            extents.add(new WholeFrame(grid).extent());
            onPlane |= grid.plane().isPresent();
            if (Integer.bitCount(extents.size()) == 1) {
                layOut(extents, steps.size(), onPlane); // Refuses without waiting for the other frames.
            }
        }
        return layOut(extents, steps.size(), onPlane);
    }

    private ImageLayout layOut(List<Extent> extents, int count, boolean onPlane) {
        return ImageLayout.of(new ImageLayout.Request(extents, count, onPlane, form == Form.STACK, scale));
    }

    private void paint(Path draft, Stage stage, List<BigInteger> steps, Function<BigInteger, Grid> frames)
            throws IOException {
        try (ImageOutputStream out = new FileImageOutputStream(draft.toFile())) {
            if (form == Form.ANIMATION) {
                Gif animation = new Gif(out, fps);
                for (BigInteger step : steps) {
                    stage.show(new WholeFrame(frames.apply(step)));
                    animation.add(stage.image());
                }
                animation.end();
            } else {
                steps.forEach(step -> stage.stack(new WholeFrame(frames.apply(step))));
                ImageIO.write(stage.image(), "png", out);
            }
        }
    }
}

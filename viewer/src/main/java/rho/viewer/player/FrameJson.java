package rho.viewer.player;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import rho.engine.Simulation;
import rho.grid.Grid;
import rho.grid.Plane;
import rho.spi.InputException;
import rho.viewer.image.Labels;
import rho.viewer.image.Palette;
import rho.viewer.json.Json;

/** A frame as the page draws it. A tile keeps its colour from one frame to the next. */
final class FrameJson {
    static final int MOST_CELLS = 1 << 20;

    private final Palette palette;

    FrameJson(Simulation simulation) {
        this.palette = new Palette(simulation);
    }

    /** A view changes only the frame of a plane. */
    Json of(Grid frame, Optional<PlaneView> view) {
        Optional<Plane> plane = frame.plane();
        if (view.isPresent() && plane.isPresent()) {
            return of(plane.get(), view.get());
        }
        return cells(frame)
                .text("originX", frame.originX())
                .text("originY", frame.originY())
                .flag("unbounded", frame.unbounded())
                .flag("partial", frame.partial());
    }

    private Json of(Plane plane, PlaneView view) {
        Plane.Bounds bounds = plane.bounds();
        PlaneView.Squares squares = view.squares(bounds);
        boolean whole = squares.cover(bounds);
        Json pattern = new Json()
                .text("left", bounds.left())
                .text("top", bounds.top())
                .text("width", bounds.width())
                .text("height", bounds.height());
        return cells(squares.of(plane))
                .text("originX", squares.left())
                .text("originY", squares.top())
                .flag("unbounded", whole)
                .flag("partial", !whole)
                .integer("level", squares.level())
                .object("bounds", pattern);
    }

    private Json cells(Grid frame) {
        if (frame.count() > MOST_CELLS) {
            throw new InputException("the player shows up to 1,048,576 occupied cells: try 'rho render' with a .png");
        }
        IntStream.Builder cells = IntStream.builder();
        Set<Integer> tiles = new TreeSet<>();
        frame.forEach((x, y, tile) -> {
            cells.add(x).add(y).add(tile);
            tiles.add(tile);
        });
        Labels labels = Labels.of(frame);
        return new Json()
                .integer("width", frame.width())
                .integer("height", frame.height())
                .text("background", css(palette.background()))
                .integer("backgroundTile", frame.background())
                .integers("cells", cells.build().toArray())
                .flag("numbers", labels == Labels.NUMBERS)
                .object("tiles", colours(tiles, labels));
    }

    private Json colours(Set<Integer> tiles, Labels labels) {
        Json colours = new Json();
        for (int tile : tiles) {
            String colour = css(palette.colour(tile));
            String ink = palette.isOwn(tile) || labels.textOf(tile).isEmpty() ? "" : css(palette.ink(tile));
            colours.object(
                    Integer.toString(tile), new Json().text("colour", colour).text("ink", ink));
        }
        return colours;
    }

    private static String css(int rgb) {
        return String.format(Locale.ROOT, "#%06x", rgb);
    }
}

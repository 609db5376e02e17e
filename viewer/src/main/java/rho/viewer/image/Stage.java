package rho.viewer.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** One image, on which frame after frame is painted. */
final class Stage {
    /** How one tile is painted. */
    private record Brush(byte colour, byte ink, BitSet letter) {}

    private final Map<Labels, Map<Integer, Brush>> brushesByLabels = new EnumMap<>(Labels.class);
    private final ImageLayout layout;
    private final Palette palette;
    private final Glyphs glyphs;
    private final BufferedImage image;
    private final byte[] pixels;
    private int stackedRows;

    Stage(ImageLayout layout, Palette palette) {
        this.layout = layout;
        this.palette = palette;
        this.glyphs = new Glyphs(layout.scale());
        this.image = new BufferedImage(
                layout.size().width(), layout.size().height(), BufferedImage.TYPE_BYTE_INDEXED, palette.model());
        this.pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    BufferedImage image() {
        return image;
    }

    /** Paints a frame at its place in the puzzle's plane, in place of the one before. */
    void show(WholeFrame frame) {
        Arrays.fill(pixels, (byte) Colours.BACKGROUND);
        Extent extent = frame.extent();
        if (!extent.isEmpty()) {
            paint(frame, layout.left(extent), layout.top(extent));
        }
    }

    /** Paints a frame under the one before. */
    void stack(WholeFrame frame) {
        Extent extent = frame.extent();
        if (!extent.isEmpty()) {
            paint(frame, layout.left(extent), stackedRows);
        }
        stackedRows += layout.rowsInStack(extent).intValueExact();
    }

    private void paint(WholeFrame frame, int left, int top) {
        int scale = layout.scale();
        int width = image.getWidth();
        Labels labels = Labels.of(frame.frame());
        Map<Integer, Brush> brushes = brushesByLabels.computeIfAbsent(labels, unused -> new HashMap<>());
        Function<Integer, Brush> newBrush = tile -> new Brush(
                (byte) palette.index(tile),
                (byte) palette.inkIndex(tile),
                glyphs.of(palette.isOwn(tile) ? "" : labels.textOf(tile)));
        frame.forEachSquare(layout.level(), (x, y, tile) -> {
            int corner = ((top + y) * width + left + x) * scale;
            Brush brush = brushes.computeIfAbsent(tile, newBrush);
            for (int row = 0; row < scale; row++) {
                Arrays.fill(pixels, corner + row * width, corner + row * width + scale, brush.colour());
            }
            BitSet letter = brush.letter();
            for (int i = letter.nextSetBit(0); i >= 0; i = letter.nextSetBit(i + 1)) {
                pixels[corner + i / scale * width + i % scale] = brush.ink();
            }
        });
    }
}

package rho.cli.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.Arrays;
import java.util.BitSet;
import rho.grid.Grid;

/** One image, on which frame after frame is painted at its place in the puzzle's plane. */
final class Stage {
    private final Extent extent;
    private final int scale;
    private final BufferedImage image;
    private final Palette palette = new Palette();
    private final Glyphs glyphs;

    Stage(Extent extent, int scale) {
        this.extent = extent;
        this.scale = scale;
        this.glyphs = new Glyphs(scale);
        this.image = new BufferedImage(
                (int) extent.width() * scale,
                (int) extent.height() * scale,
                BufferedImage.TYPE_BYTE_INDEXED,
                Palette.model());
    }

    BufferedImage paint(Grid frame) {
        byte[] pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        Arrays.fill(pixels, (byte) Palette.BACKGROUND);
        int width = image.getWidth();
        int left = (int) (frame.originX() - extent.left());
        int top = (int) (frame.originY() - extent.top());
        frame.forEach((x, y, tile) -> {
            int corner = ((top + y) * width + left + x) * scale;
            byte colour = (byte) palette.index(tile);
            for (int row = 0; row < scale; row++) {
                Arrays.fill(pixels, corner + row * width, corner + row * width + scale, colour);
            }
            BitSet letter = glyphs.of(tile);
            byte ink = letter.isEmpty() ? colour : (byte) palette.inkIndex(tile);
            for (int i = letter.nextSetBit(0); i >= 0; i = letter.nextSetBit(i + 1)) {
                pixels[corner + i / scale * width + i % scale] = ink;
            }
        });
        return image;
    }
}

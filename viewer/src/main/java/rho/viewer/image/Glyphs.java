package rho.viewer.image;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.GlyphVector;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.BitSet;

/** The pixels of a label within a cell. There are none if the cell is too small for it, or the machine has no font. */
final class Glyphs {
    private static final int SMALLEST_CELL = 12;
    private static final int SMALLEST_FONT = 8;

    private final int scale;
    private boolean usable;

    Glyphs(int scale) {
        this.scale = scale;
        this.usable = scale >= SMALLEST_CELL;
    }

    /** A bit for each pixel, in reading order. */
    BitSet of(String label) {
        try {
            return usable && !label.isEmpty() ? draw(label) : new BitSet();
        } catch (RuntimeException | Error e) { // A JDK without fonts or their native library fails in many ways.
            usable = false;
            return new BitSet();
        }
    }

    private BitSet draw(String label) {
        BitSet pixels = new BitSet();
        // Two characters fit in a cell at the full size.
        int size = scale * 14 / 10 / Math.max(2, label.codePointCount(0, label.length()));
        Font font = new Font(Font.MONOSPACED, Font.BOLD, size);
        if (size < SMALLEST_FONT || font.canDisplayUpTo(label) >= 0) {
            return pixels;
        }
        BufferedImage cell = new BufferedImage(scale, scale, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = cell.createGraphics();
        GlyphVector glyph = font.createGlyphVector(pen.getFontRenderContext(), label);
        Rectangle2D box = glyph.getLogicalBounds();
        pen.drawGlyphVector(glyph, (float) (scale / 2.0 - box.getCenterX()), (float) (scale / 2.0 - box.getCenterY()));
        pen.dispose();
        for (int i = 0; i < scale * scale; i++) {
            pixels.set(i, cell.getRaster().getSample(i % scale, i / scale, 0) > 0);
        }
        return pixels;
    }
}

package rho.cli.image;

import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A colour for each tile. The eight hues are Okabe and Ito's, with grey for their black, which readers with any common
 * colour blindness can tell apart. Further tiles get lighter and darker shades of them.
 *
 * <p>An ASCII tile has the same colour everywhere. Any other keeps the colour that it first got from this palette.
 */
public final class Palette {
    static final int BACKGROUND = 0;
    private static final int DARK_INK = 1;
    private static final int LIGHT_INK = 2;
    private static final int FIRST_TILE = 3;
    private static final int COLOURS = 256;

    private static final int[] FIXED = {0x12161D, 0x05070A, 0xFFFFFF};
    private static final int[] HUES = {0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442, 0xD55E00, 0xCC79A7, 0x0072B2, 0xBBBBBB};

    /** The tiles that puzzles use most come first, and get the pure hues. */
    private static final String ASCII =
            "#O|12*@~abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNPQRSTUVWXYZ34567890" + " !\"$%&'()+,-./:;<=>?[\\]^_`{}";

    private final Map<Integer, Integer> others = new HashMap<>();

    public Palette() {}

    /** The colour of an empty cell, as 0xRRGGBB. */
    public static int background() {
        return rgb(BACKGROUND);
    }

    /** The colour of an occupied cell, as 0xRRGGBB. */
    public int colour(int tile) {
        return rgb(index(tile));
    }

    /** The colour in which a tile's letter can be read on it, as 0xRRGGBB. */
    public int ink(int tile) {
        return rgb(inkIndex(tile));
    }

    /** Whether a tile is worth spelling out. A wall or a tree reads better as a plain block. */
    public static boolean isLetter(int tile) {
        return tile == '-' // Without its sign, a number in a frame would read as another.
                || Character.isLetterOrDigit(tile)
                || (tile > '~' && Character.isValidCodePoint(tile) && !Character.isISOControl(tile));
    }

    /** A GIF has 256 colours, so after 158 tiles beyond ASCII they are used again. */
    synchronized int index(int tile) {
        int rank = ASCII.indexOf(tile);
        if (rank < 0) {
            others.putIfAbsent(tile, others.size());
            rank = ASCII.length() + others.getOrDefault(tile, 0) % (COLOURS - FIRST_TILE - ASCII.length());
        }
        return FIRST_TILE + rank;
    }

    int inkIndex(int tile) {
        int rgb = colour(tile);
        return 0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & 0xFF) + 0.11 * (rgb & 0xFF) > 105 ? DARK_INK : LIGHT_INK;
    }

    static IndexColorModel model() {
        int[] colours = new int[COLOURS];
        Arrays.setAll(colours, Palette::rgb);
        return new IndexColorModel(8, COLOURS, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
    }

    private static int rgb(int index) {
        if (index < FIRST_TILE) {
            return FIXED[index];
        }
        int hue = HUES[(index - FIRST_TILE) % HUES.length];
        int shade = (index - FIRST_TILE) / HUES.length;
        // Reversing the bits of a count spreads the early shades far apart: 0, 1/2, 1/4, 3/4, ...
        double amount = (Integer.reverse((shade + 1) / 2) >>> 27) / 32.0;
        int rgb = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int channel = hue >> shift & 0xFF;
            double mixed = shade % 2 == 1 ? channel + 0.85 * amount * (255 - channel) : channel * (1 - 0.55 * amount);
            rgb |= (int) Math.round(mixed) << shift;
        }
        return rgb;
    }
}
